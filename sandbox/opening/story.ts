// The first scenes of both games, played through the macro API alone, so that nothing here knows how they are stored.
import contrappassi from "./contrappassi.json" with { type: "json" };

type Score = "fear" | "lycanthropy" | "innocence";

interface Slip {
  id: string;
  name: string;
  type: string;
}

interface Villager {
  name: string;
  type: string;
  system: Record<Score, number>;
  items: { contents: Slip[] };
}

interface Act {
  system: { phase: string; award: number; dice: { pushed: boolean }[] };
}

/** As much of a GM's page as the story uses. */
export interface Page {
  CONFIG: { Dice: { randomUniform(): number } };
  game: {
    actors: { contents: Villager[] };
    soglia: {
      move(act: Act, move: object): Promise<unknown>;
      caos: { newDay(): Promise<unknown> };
      wulfach: {
        act(villager: Villager, options: { pairing: Score; intent: string }): Promise<Act>;
        writeContrappasso(slip: Slip, text: string): Promise<unknown>;
      };
    };
  };
}

interface Beat {
  pairing: Score;
  intent: string;
  /** The highest d20. With `d6`, pushed in order, it leaves three to five tokens. */
  threshold: number;
  d6: number[];
}

/** One for each villager, in the order of the seats. */
const BEATS: Beat[] = [
  { pairing: "fear", intent: "Keep quiet about who went out after curfew", threshold: 9, d6: [4, 3, 6] },
  { pairing: "innocence", intent: "Vouch for the man with the bandaged arm", threshold: 11, d6: [5, 4, 5] },
  { pairing: "lycanthropy", intent: "Face down the Inquisitor's men at the forge", threshold: 8, d6: [2, 5, 6] },
  { pairing: "fear", intent: "Slip away before the flocks are counted", threshold: 7, d6: [6, 5] },
];

const OPPOSED: Record<Score, Score> = { fear: "lycanthropy", lycanthropy: "innocence", innocence: "fear" };

const slipsOf = ({ items }: Villager) => items.contents.filter(({ type }) => type === "innocence");

/** An act rolls its d20s first. Dice beyond those of the beat fall as they will. */
function loadDice({ CONFIG }: Page, villager: Villager, { pairing, threshold, d6 }: Beat): void {
  const d20 = Array.from({ length: villager.system[OPPOSED[pairing]] }, (_, at) => Math.ceil(threshold / (at + 1)));
  const uniforms = [...d20.map((face) => 1 - (face - 0.5) / 20), ...d6.map((face) => 1 - (face - 0.5) / 6)];
  CONFIG.Dice.randomUniform = () => uniforms.shift() ?? Math.random();
}

async function winTokens(page: Page, villager: Villager, beat: Beat): Promise<void> {
  const { soglia } = page.game;
  loadDice(page, villager, beat);
  const act = await soglia.wulfach.act(villager, { pairing: beat.pairing, intent: beat.intent });
  for (let die = 0; act.system.phase === "climbing"; die++) await soglia.move(act, { type: "push", die });
  const [first, second] = slipsOf(villager) as [Slip, Slip];
  await soglia.move(act, {
    type: "place",
    innocences: { [first.id]: act.system.award - 1, [second.id]: 1 },
    reserve: 0,
  });
}

/** Afterwards every hero has daily cards, every slip is sealed, and every villager has a slip that can be sacrificed. */
export async function playStory(page: Page): Promise<void> {
  const { actors, soglia } = page.game;
  const villagers = actors.contents.filter(({ type }) => type === "villager");
  await soglia.caos.newDay();
  for (const slip of villagers.flatMap(slipsOf)) {
    const text = (contrappassi as Record<string, string>)[slip.name];
    if (text) await soglia.wulfach.writeContrappasso(slip, text);
  }
  // The first seat's act comes last, so that it is the card in view.
  for (const [seat, beat] of [...BEATS.entries()].reverse()) {
    const villager = villagers[seat];
    if (villager) await winTokens(page, villager, beat);
  }
}
