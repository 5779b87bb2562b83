// Sets a scene through Foundry's own API. Each function stands alone, since it runs inside a GM's page:
// `page.evaluate(rigCards, ["AS"])` in a browser, and `run(client, rigCards, ["AS"])` in Vitest.

declare const game: any, CONFIG: any, Actor: any;

export function run<Arg, Result>(client: { window: any }, action: (arg: Arg) => Result, arg?: Arg): Result {
  return client.window.eval(`(${action})(${JSON.stringify(arg)})`);
}

/** The next faces. An act rolls its d20s first, then its pool, then each extra die. */
export function rigDice({ d20 = [], d6 = [] }: { d20?: number[]; d6?: number[] }): void {
  const uniforms = [...d20.map((face) => 1 - (face - 0.5) / 20), ...d6.map((face) => 1 - (face - 0.5) / 6)];
  CONFIG.Dice.randomUniform = () => uniforms.shift() ?? Math.random();
}

/** The next cards of checks, initiative or missing daily cards. Each must be in the pile when its turn comes. */
export function rigCards(codes: string[]): void {
  const taken: string[] = [];
  CONFIG.Dice.randomUniform = () => {
    const code = codes.shift();
    if (!code) return Math.random();
    const [pile, discard] = ["pile", "discard"].map((place) =>
      game.soglia.caos.deck()[place].filter((card: string) => !taken.includes(card)),
    );
    const source = pile.length ? pile : discard;
    if (!source.includes(code)) throw new Error(`${code} cannot be drawn now.`);
    // The cards of one deal are all picked before the deck is written.
    taken.push(code);
    void Promise.resolve().then(() => (taken.length = 0));
    return (source.indexOf(code) + 0.5) / source.length;
  };
}

/** Creates an actor, owned by the user named `player` if there is one, and gives its id. */
export async function addActor({ player, ...data }: { player?: string; [field: string]: unknown }): Promise<string> {
  const owner = player && { [game.users.getName(player).id]: 3 };
  return (await Actor.create({ ...data, ownership: { default: 0, ...owner } })).id;
}
