# Wulfach innocences. The name is the front of the slip, and the notes ask its owner a question.

- id: open-door
  icon: wooden-door
  name:
    en: I never bar my door.
    it: Non sbarro mai la porta.
  notes:
    en: Who came in last winter, long after dark?
    it: Chi è entrato, l'inverno scorso, a notte fonda?

- id: heard-prayers
  icon: prayer
  name:
    en: Someone hears my prayers.
    it: Qualcuno ascolta le mie preghiere.
  notes:
    en: Which one was answered?
    it: Quale è stata esaudita?

- id: kept-word
  icon: shaking-hands
  name:
    en: I have never broken my word.
    it: Ho sempre mantenuto la parola.
  notes:
    en: Which promise weighs the most?
    it: Quale promessa ti pesa di più?

- id: brother-returns
  icon: footprint
  name:
    en: My brother will come home.
    it: Mio fratello tornerà a casa.
  notes:
    en: What of his do you keep ready?
    it: Che cosa tieni pronto per lui?

- id: kind-forest
  icon: pine-tree
  name:
    en: The forest means me no harm.
    it: Il bosco non mi vuole male.
  notes:
    en: What did it once give back to you?
    it: Che cosa ti ha restituito, una volta?

- id: just-law
  icon: scales
  name:
    en: The guiltless have nothing to fear.
    it: Chi non ha colpe non ha nulla da temere.
  notes:
    en: Whose trial did you watch in silence?
    it: A quale processo hai assistito in silenzio?

- id: clean-hands
  icon: dove
  name:
    en: I have never raised a hand in anger.
    it: Non ho mai alzato le mani per rabbia.
  notes:
    en: Who brought you closest to it?
    it: Con chi c'è mancato poco?

- id: one-love
  icon: rose
  name:
    en: I will love only once.
    it: Amerò una volta sola.
  notes:
    en: Does that person know?
    it: Quella persona lo sa?

- id: shared-bread
  icon: bread
  name:
    en: There is always bread for one more.
    it: C'è sempre pane per uno in più.
  notes:
    en: What do you go without, so that it stays true?
    it: A che cosa rinunci perché resti vero?

- id: honest-father
  icon: anvil-impact
  name:
    en: My father was an honest man.
    it: Mio padre era un uomo onesto.
  notes:
    en: Who changes the subject when you say so?
    it: Chi cambia discorso quando lo dici?

- id: good-neighbours
  icon: village
  name:
    en: No one in Wulfach would betray me.
    it: A Wulfach nessuno mi tradirebbe.
  notes:
    en: Who knows enough to do it?
    it: Chi ne sa abbastanza per farlo?

- id: every-cure
  icon: herbs-bundle
  name:
    en: Every ill has its remedy.
    it: Ogni male ha il suo rimedio.
  notes:
    en: Whom are you still trying to cure?
    it: Chi stai ancora cercando di guarire?

- id: night-song
  icon: lyre
  name:
    en: I sing when I am afraid.
    it: Quando ho paura, canto.
  notes:
    en: Who taught you the song?
    it: Chi ti ha insegnato la canzone?

- id: resting-dead
  icon: tombstone
  name:
    en: Our dead rest in peace.
    it: I nostri morti riposano in pace.
  notes:
    en: Which grave do you hurry past?
    it: Davanti a quale tomba affretti il passo?

- id: true-books
  icon: open-book
  name:
    en: What is written is true.
    it: Ciò che è scritto è vero.
  notes:
    en: Which page have you read only once?
    it: Quale pagina hai letto una volta sola?

- id: safe-secrets
  icon: key
  name:
    en: A secret is safe with me.
    it: Con me un segreto è al sicuro.
  notes:
    en: Whose are you carrying now?
    it: Di chi è quello che custodisci adesso?

- id: lovely-moon
  icon: moon
  name:
    en: I still find the moon beautiful.
    it: Trovo ancora bella la luna.
  notes:
    en: Where do you go to look at it?
    it: Dove vai a guardarla?

- id: lost-sheep
  icon: sheep
  name:
    en: I leave no one behind.
    it: Non lascio indietro nessuno.
  notes:
    en: For whom did you once turn back?
    it: Per chi hai già rifatto la strada una volta?

- id: forgiveness
  icon: candle-flame
  name:
    en: Anyone can be forgiven.
    it: Chiunque può essere perdonato.
  notes:
    en: Who has not asked you yet?
    it: Chi non te l'ha ancora chiesto?

- id: the-sea
  icon: sunrise
  name:
    en: One day I will see the sea.
    it: Un giorno vedrò il mare.
  notes:
    en: What holds you here, year after year?
    it: Che cosa ti trattiene qui, anno dopo anno?
