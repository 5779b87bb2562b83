# Wulfach characters. Their innocences are ids from innocences.yaml.

- id: adelheid
  icon: herbs-bundle
  name: Adelheid Moser
  fear: 3
  lycanthropy: 4
  innocence: 5
  qualities:
    - en: Steady hands
      it: Mani ferme
    - en: Knows every herb by its smell
      it: Riconosce ogni erba dall'odore
    - en: Welcome in every house
      it: Di casa in ogni casa
    - en: Speaks before she thinks
      it: Parla prima di pensare
  innocences:
    - every-cure
    - open-door
    - safe-secrets
  notes:
    en: The village healer, forty-six. She has sat at every sickbed in Wulfach. Last month she stitched a wound that no
      dog could have made, and asked no questions.
    it: La guaritrice del villaggio, quarantasei anni. Ha vegliato a ogni capezzale di Wulfach. Il mese scorso ha
      ricucito una ferita che nessun cane avrebbe potuto fare, e non ha fatto domande.

- id: konrad
  icon: anvil-impact
  name: Konrad Eisner
  fear: 3
  lycanthropy: 5
  innocence: 4
  qualities:
    - en: Strong as a yoke of oxen
      it: Forte come un paio di buoi
    - en: Slow to speak
      it: Di poche parole
    - en: Never forgets a debt
      it: Non dimentica un debito
  innocences:
    - honest-father
    - clean-hands
    - kept-word
  notes:
    en: The smith, thirty-four. The Inquisitor has ordered six pairs of shackles from him. In his late father's chest he
      found a seventh, forced open from the inside.
    it: Il fabbro, trentaquattro anni. L'inquisitore gli ha ordinato sei paia di ceppi. Nel baule del padre defunto ne
      ha trovato un settimo, forzato dall'interno.

- id: veit
  icon: ringing-bell
  name: Veit Lindner
  fear: 5
  lycanthropy: 3
  innocence: 4
  qualities:
    - en: Reads and writes
      it: Sa leggere e scrivere
    - en: A light sleeper
      it: Ha il sonno leggero
    - en: Remembers every date
      it: Ricorda ogni data
    - en: Easy to overlook
      it: Passa inosservato
  innocences:
    - heard-prayers
    - just-law
    - true-books
  notes:
    en: The sexton, fifty-eight. He rings the curfew and keeps the parish register. From the bell tower he sees who goes
      out afterwards, and so far he has written none of it down.
    it: Il sagrestano, cinquantotto anni. Suona il coprifuoco e tiene il registro della parrocchia. Dal campanile vede
      chi esce dopo i rintocchi, e finora non ha annotato nulla.

- id: ursel
  icon: shepherds-crook
  name: Ursel Brandt
  fear: 4
  lycanthropy: 4
  innocence: 4
  qualities:
    - en: Reads tracks and weather
      it: Legge le tracce e il cielo
    - en: Sure-footed in the dark
      it: Ha il passo sicuro anche al buio
    - en: Stubborn as a ram
      it: Testarda come un ariete
  innocences:
    - brother-returns
    - kind-forest
    - lovely-moon
  notes:
    en: A shepherd, twenty-seven. Her elder brother walked into the forest two autumns ago. Every flock in the valley
      has lost animals since, except hers, and people have begun to count.
    it: Pastora, ventisette anni. Due autunni fa suo fratello maggiore è sparito nel bosco. Da allora ogni gregge della
      valle ha perso dei capi, tranne il suo, e la gente ha cominciato a fare i conti.
