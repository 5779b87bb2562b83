# Caos City heroes, each built on 50 points. Their powers are ids from powers.yaml.

- id: night-line
  icon: subway-train
  colour: yellow
  name:
    en: Night Line
    it: Ultima Corsa
  pf: 11
  pp: 8
  agi: 11
  powers:
    - third-rail
  notes:
    en: Nadia Ferri, thirty-eight, drove the last metro of the night until lightning found her forty metres underground.
      She still counts heads, and goes nowhere until everyone is aboard.
    it: Nadia Ferri, trentotto anni, guidava l'ultima metro della notte finché un fulmine non l'ha trovata a quaranta
      metri sottoterra. Conta ancora i passeggeri, e non parte finché non sono saliti tutti.

- id: load-bearer
  icon: crane
  colour: orange
  name:
    en: Load-Bearer
    it: Muro Maestro
  pf: 18
  pp: 10
  agi: 7
  powers:
    - concrete
  notes:
    en: Omar Diallo, fifty-two, a site foreman, held up a collapsing car park for nine hours. He knows who signed off on
      that cement, and he is a patient man.
    it: Omar Diallo, cinquantadue anni, capocantiere, ha retto per nove ore un parcheggio che crollava. Sa chi ha
      firmato il collaudo di quel cemento, ed è un uomo paziente.

- id: fresco
  icon: spray
  colour: green
  name:
    en: Fresco
    it: Affresco
  pf: 9
  pp: 11
  agi: 10
  powers:
    - wet-paint
    - walls-talk
  notes:
    en: Lia Marchetti, twenty-nine, cleans graffiti for the council by day and puts better ones back by night. Lately
      every wall in town has been whispering the same date to her.
    it: Lia Marchetti, ventinove anni, di giorno cancella graffiti per il Comune e di notte ne rifà di migliori. Da
      qualche tempo tutti i muri della città le sussurrano la stessa data.

- id: rerun
  icon: film-projector
  colour: violet
  name:
    en: Rerun
    it: Moviola
  pf: 4
  pp: 10
  agi: 6
  powers:
    - second-take
  notes:
    en: "Ettore Salvi, seventy-one, is the projectionist of the last single-screen cinema. He can undo any disaster but
      a punch on his own chin: with 4 PF he is a glass character."
    it: "Ettore Salvi, settantun anni, è il proiezionista dell'ultimo cinema monosala. Può rimediare a ogni disastro,
      tranne a un pugno sul proprio mento: con 4 PF è un personaggio di vetro."
