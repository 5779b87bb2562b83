# Caos City NPCs. Their powers are ids from powers.yaml.

- id: hired-muscle
  icon: brass-knuckles
  colour: red
  name:
    en: Hired Muscle
    it: Scagnozzo a Ore
  disposition: hostile
  pf: 4
  pp: 4
  agi: 5
  powers: []
  notes:
    en: Paid by the hour, and keeping an eye on the clock. One hit puts him down, so bring several.
    it: Pagato a ore, tiene d'occhio l'orologio. Basta un colpo per stenderlo, quindi portane diversi.

- id: the-developer
  icon: top-hat
  colour: violet
  name:
    en: The Developer
    it: Il Palazzinaro
  disposition: hostile
  pf: 14
  pp: 14
  agi: 6
  powers:
    - loudspeaker
  notes:
    en: "He buys each district the day before disaster strikes it. He has never caused one: he only subscribes to the
      person who does."
    it: "Compra ogni quartiere il giorno prima che un disastro lo colpisca. Non ne ha mai provocato uno: è soltanto
      abbonato a chi li provoca."

- id: lady-upside
  icon: drama-masks
  colour: blue
  name:
    en: Lady Upside
    it: Madama Capovolta
  disposition: hostile
  pf: 16
  pp: 10
  agi: 12
  powers:
    - new-down
  notes:
    en: A former trapeze artist who robs penthouses by tipping them out. The takings go to the retired circus folk whom
      the city evicted.
    it: Ex trapezista, svaligia gli attici rovesciandoli. Il bottino va ai vecchi circensi che la città ha sfrattato.

- id: unit-nine
  icon: robot-golem
  colour: orange
  name:
    en: Demolition Unit 9
    it: Demolitore 9
  disposition: hostile
  pf: 28
  pp: 5
  agi: 5
  powers:
    - furnace
  notes:
    en: A municipal robot working through a list of addresses with a misprint in it. It would stop at once for the right
      form, in triplicate.
    it: Un robot comunale che segue un elenco di indirizzi con un refuso. Si fermerebbe all'istante davanti al modulo
      giusto, in triplice copia.

- id: inspector-greco
  icon: magnifying-glass
  colour: yellow
  name:
    en: Inspector Greco
    it: Ispettrice Greco
  disposition: neutral
  pf: 10
  pp: 13
  agi: 8
  powers:
    - smell-lies
  notes:
    en: Twenty years in the force, and the whole Masks Unit by herself. She knows who every hero is, and her superiors
      must never think of asking.
    it: Vent'anni di servizio, e da sola è l'intera Sezione Maschere. Conosce l'identità di ogni eroe, e ai suoi
      superiori non deve mai venire in mente di chiedergliela.

- id: aunt-moka
  icon: coffee-cup
  colour: green
  name:
    en: Aunt Moka
    it: Zia Moka
  disposition: neutral
  pf: 7
  pp: 15
  agi: 9
  powers:
    - double-espresso
  notes:
    en: Her all-night kiosk is neutral ground for heroes and villains alike. Nobody remembers who enforced that rule the
      first time, and she likes it so.
    it: Il suo chiosco, aperto tutta la notte, è zona franca per eroi e criminali. Nessuno ricorda chi abbia fatto
      rispettare la regola la prima volta, e a lei va bene così.
