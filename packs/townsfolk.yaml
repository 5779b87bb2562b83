# Wulfach NPCs. The notes are what everyone in the village knows of them.

- id: priest
  icon: monk-face
  name: { en: Father Anselm, it: Padre Anselmo }
  status: living
  notes:
    en: The parish priest, sixty-three. He baptised half the village. Since Lent he has said Mass with the doors barred.
    it: Il parroco, sessantatré anni. Ha battezzato mezzo villaggio. Dalla Quaresima dice messa a porte sbarrate.

- id: miller
  icon: windmill
  name: { en: Jost the miller, it: Jost il mugnaio }
  status: living
  notes:
    en: Everyone owes him flour or money. His mill has been heard turning at night, with no grain to grind.
    it: Tutti gli devono farina o denaro. Qualcuno ha sentito il mulino girare di notte, senza grano da macinare.

- id: innkeeper
  icon: beer-stein
  name: { en: Walburga the innkeeper, it: Walburga l'ostessa }
  status: living
  notes:
    en: She keeps the Three Lanterns, hears everything and repeats about half. The Inquisitor sleeps in her best room.
    it: Manda avanti le Tre Lanterne, sente tutto e ne ripete la metà. L'Inquisitore dorme nella sua stanza migliore.

- id: widow
  icon: spinning-wheel
  name: { en: Widow Roth, it: La vedova Roth }
  status: accused
  notes:
    en: She spins, in the last house before the forest. She told a neighbour that his cow would not see spring, and it
      did not.
    it: Fila la lana nell'ultima casa prima del bosco. Ha detto a un vicino che la sua vacca non avrebbe visto la
      primavera, e così è stato.

- id: burgomaster
  icon: key
  name: { en: Burgomaster Haas, it: Il borgomastro Haas }
  status: living
  notes:
    en: He holds the keys of the granary and of the lock-up. He wants a culprit before the autumn fair, and any will do.
    it: Ha le chiavi del granaio e della prigione. Vuole un colpevole prima della fiera d'autunno, uno qualunque.

- id: hunter
  icon: wolf-trap
  name: { en: Gregor the hunter, it: Gregor il cacciatore }
  status: living
  notes:
    en: He is paid by the pelt. He came back from the last hunt without his dogs, and has worn gloves ever since.
    it: Lo pagano un tanto a pelle. Dall'ultima battuta è tornato senza i cani, e da allora non si toglie i guanti.

- id: gravedigger
  icon: dig-dug
  name: { en: Old Matthis, it: Il vecchio Matthis }
  status: living
  notes:
    en: The gravedigger. He has seen every body before it was washed, and now digs a foot deeper than he used to.
    it: Il becchino. Ha visto ogni corpo prima che lo lavassero, e ora scava due spanne più a fondo di una volta.

- id: pedlar
  icon: sewing-needle
  name: { en: Liesl the pedlar, it: Liesl la merciaia }
  status: living
  notes:
    en: She sells needles and news from valley to valley. She has passed through two other villages that burned someone.
    it: Vende aghi e notizie di valle in valle. È già passata per altri due villaggi dove hanno acceso un rogo.
