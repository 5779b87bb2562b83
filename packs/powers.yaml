# Caos City powers. A loss is taken on every success, along with the side effect.

- id: third-rail
  icon: lightning-arc
  colour: yellow
  name:
    en: Third Rail
    it: Terza Rotaia
  rank: major
  cost: 20
  stat: agi
  loss:
    agi: 1
  notes:
    en: You become a current and race along any cable or track.
    it: Diventi corrente e sfrecci lungo qualunque cavo o binario.
  sideEffect:
    en: The block goes dark behind you, and your legs come back numb.
    it: L'isolato resta al buio dietro di te, e ti ritrovi con le gambe intorpidite.

- id: second-take
  icon: film-projector
  colour: violet
  name:
    en: Second Take
    it: Buona la Seconda
  rank: major
  cost: 30
  stat: pp
  loss:
    pp: 1
  notes:
    en: You wind the world back ten seconds, and only you remember the first version.
    it: Riavvolgi il mondo di dieci secondi, e solo tu ricordi la prima versione.
  sideEffect:
    en: A small, happy memory is recorded over. Say which one.
    it: Un piccolo ricordo felice viene sovrascritto. Di' quale.

- id: concrete
  icon: rock-golem
  colour: orange
  name:
    en: Reinforced Concrete
    it: Cemento Armato
  rank: major
  cost: 15
  stat: pf
  loss:
    agi: 1
  notes:
    en: Your skin sets hard enough to stop a van or hold up a ceiling.
    it: La tua pelle indurisce quanto basta per fermare un furgone o reggere un soffitto.
  sideEffect:
    en: Your joints set a little too, and you shed grit wherever you go.
    it: Fanno un po' presa anche le giunture, e semini calcinacci ovunque passi.

- id: new-down
  icon: wrecking-ball
  colour: blue
  name:
    en: This Side Down
    it: Sottosopra
  rank: major
  cost: 25
  stat: pp
  loss:
    agi: 2
  notes:
    en: You choose which way is down for everything in a room or a street.
    it: Decidi da che parte sta il basso per tutto ciò che si trova in una stanza o in una via.
  sideEffect:
    en: Your own sense of balance never gets the news.
    it: Il tuo senso dell'equilibrio non viene avvisato.

- id: furnace
  icon: fire-ray
  colour: red
  name:
    en: Blast Furnace
    it: Altoforno
  rank: major
  cost: 20
  stat: pp
  loss:
    pf: 1
  notes:
    en: Your hands give off heat that can cut through a vault door.
    it: Le tue mani sprigionano un calore capace di tagliare la porta di un caveau.
  sideEffect:
    en: The heat was yours. You shiver for the rest of the scene.
    it: Quel calore era il tuo. Batti i denti per il resto della scena.

- id: rush-hour
  icon: two-shadows
  colour: green
  name:
    en: Rush Hour
    it: Ora di Punta
  rank: major
  cost: 25
  stat: pp
  loss:
    pp: 1
  notes:
    en: A dozen copies of you pour out of the nearest doorway and lend a hand.
    it: Una dozzina di tue copie esce dalla porta più vicina e ti dà una mano.
  sideEffect:
    en: One copy refuses to vanish, and goes off to run your life for an hour.
    it: Una copia si rifiuta di sparire e va a gestire la tua vita per un'ora.

- id: service-door
  icon: magic-portal
  colour: violet
  name:
    en: Service Entrance
    it: Ingresso di Servizio
  rank: major
  cost: 20
  stat: agi
  notes:
    en: Any door you open can lead to any other door you have ever shut.
    it: Ogni porta che apri può dare su qualunque altra porta tu abbia mai chiuso.
  sideEffect:
    en: Something from the other side comes through as well. The GM says what.
    it: Passa anche qualcosa che stava dall'altra parte. Il Master dice cosa.

- id: forecast
  icon: raining
  colour: blue
  name:
    en: Local Forecast
    it: Rovesci Locali
  rank: major
  cost: 15
  stat: pp
  notes:
    en: You call down fog, hail or a gale on a single block.
    it: Scateni nebbia, grandine o burrasca su un solo isolato.
  sideEffect:
    en: A small cloud follows you until evening, and shows everyone your mood.
    it: Una nuvoletta ti segue fino a sera e mostra a tutti il tuo umore.

- id: take-the-pain
  icon: health-normal
  colour: red
  name:
    en: I'll Take That
    it: Dalla a Me
  rank: major
  cost: 20
  stat: pf
  loss:
    pf: 2
  notes:
    en: With a touch you lift a wound or a fever from someone else.
    it: Con un tocco togli a qualcuno una ferita o una febbre.
  sideEffect:
    en: It has to go somewhere. Part of it is now yours.
    it: Da qualche parte deve pur finire. Un po' adesso è tua.

- id: wet-paint
  icon: spray
  colour: green
  name:
    en: Wet Paint
    it: Vernice Fresca
  rank: minor
  cost: 10
  stat: agi
  notes:
    en: "What you spray on a wall is real for a minute: a ladder, a window, a dog."
    it: "Ciò che disegni con lo spray su un muro diventa vero per un minuto: una scala, una finestra, un cane."
  sideEffect:
    en: It leaves your signature on the scene, in a colour that nothing removes.
    it: Sul posto resta la tua firma, in un colore che non va più via.

- id: walls-talk
  icon: sound-waves
  colour: orange
  name:
    en: The Walls Talk
    it: I Muri Parlano
  rank: minor
  cost: 10
  stat: pp
  notes:
    en: Put an ear to a wall, and it repeats what was said there.
    it: Appoggi l'orecchio a un muro e lui ripete ciò che ha sentito.
  sideEffect:
    en: The wall wants a secret of yours in return, and will tell whoever asks next.
    it: In cambio il muro vuole un tuo segreto, e lo dirà al prossimo che chiede.

- id: gecko
  icon: gecko
  colour: green
  name:
    en: Gecko Grip
    it: Presa del Geco
  rank: minor
  cost: 5
  stat: agi
  notes:
    en: You walk up glass and across ceilings.
    it: Cammini su vetrate e soffitti.
  sideEffect:
    en: The next thing you pick up stays stuck to your hand for the scene.
    it: La prossima cosa che afferri ti resta incollata alla mano per tutta la scena.

- id: nobody
  icon: invisible
  colour: blue
  name:
    en: Nobody in Particular
    it: Uno Qualunque
  rank: minor
  cost: 10
  stat: pp
  notes:
    en: Eyes and cameras slide off you as if you were furniture.
    it: Occhi e telecamere ti scivolano addosso come se fossi parte dell'arredo.
  sideEffect:
    en: Your friends forget that you came, until you introduce yourself again.
    it: Gli amici dimenticano che ci sei, finché non ti ripresenti.

- id: pocket-magnet
  icon: magnet
  colour: red
  name:
    en: Scrap Magnet
    it: Calamita
  rank: minor
  cost: 10
  stat: pf
  notes:
    en: You pull to your hand any metal object that you could lift.
    it: Attiri in mano qualunque oggetto di metallo che riusciresti a sollevare.
  sideEffect:
    en: Every key, coin and fork nearby comes too, noisily.
    it: Arrivano anche chiavi, monete e forchette dei dintorni, con gran fracasso.

- id: borrowed-luck
  icon: clover
  colour: green
  name:
    en: Borrowed Luck
    it: Fortuna a Credito
  rank: minor
  cost: 15
  stat: pp
  notes:
    en: "A coincidence goes your way: the light turns green, the lock was open."
    it: "Una coincidenza gira a tuo favore: scatta il verde, la serratura era aperta."
  sideEffect:
    en: Someone you care about gets the matching bad luck before nightfall.
    it: Entro sera la sfortuna corrispondente tocca a qualcuno a cui tieni.

- id: double-espresso
  icon: moka-pot
  colour: orange
  name:
    en: Double Espresso
    it: Caffè Doppio
  rank: minor
  cost: 10
  stat: agi
  loss:
    pp: 1
  notes:
    en: For three heartbeats you move ten times faster than anyone else.
    it: Per tre battiti ti muovi dieci volte più in fretta di chiunque altro.
  sideEffect:
    en: Everyone now seems unbearably slow, and you finish their sentences.
    it: Ora tutti ti sembrano di una lentezza insopportabile, e finisci le loro frasi.

- id: loudspeaker
  icon: megaphone
  colour: yellow
  name:
    en: Last Word
    it: Ultima Parola
  rank: minor
  cost: 15
  stat: pp
  notes:
    en: Whoever hears your one-word order obeys it before they can think.
    it: Chi sente il tuo ordine di una sola parola obbedisce prima di poterci pensare.
  sideEffect:
    en: You can only whisper for the rest of the scene.
    it: Per il resto della scena puoi soltanto sussurrare.

- id: umbrella
  icon: umbrella
  colour: violet
  name:
    en: Good Umbrella
    it: Ombrello Buono
  rank: minor
  cost: 10
  stat: pf
  notes:
    en: Any umbrella that you open stops whatever is coming.
    it: Qualunque ombrello tu apra ferma tutto quello che arriva.
  sideEffect:
    en: What it stopped bounces off and breaks something expensive.
    it: Ciò che hai fermato rimbalza e rompe qualcosa di costoso.

- id: smell-lies
  icon: nose-side
  colour: yellow
  name:
    en: Nose for Lies
    it: Fiuto per le Bugie
  rank: minor
  cost: 5
  stat: pp
  notes:
    en: Lies smell of burnt toast to you.
    it: Per te le bugie sanno di pane bruciato.
  sideEffect:
    en: You have to answer the next question put to you truthfully.
    it: Devi rispondere con sincerità alla prossima domanda che ti fanno.

- id: air-mail
  icon: paper-plane
  colour: blue
  name:
    en: Air Mail
    it: Posta Aerea
  rank: minor
  cost: 5
  stat: agi
  notes:
    en: A paper plane that you throw reaches anyone whose name you know.
    it: L'aeroplanino di carta che lanci raggiunge chiunque tu conosca per nome.
  sideEffect:
    en: The reader learns exactly where you are.
    it: Chi lo legge scopre esattamente dove ti trovi.
