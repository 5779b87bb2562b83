/** A slip with a blank back, and the ids of the users who play its character. */
export interface BlankSlip {
  uuid: string;
  players: string[];
}

type Hands = Map<string, BlankSlip[]>;
/** Slips, each with the writer to whom it goes. */
type Passes = [slip: BlankSlip, to: string][];

/** For each writer whose hand can grow by one, the passes that do it: someone takes the slip, and hands another on. */
function waysToDeal(slip: BlankSlip, hands: Hands): Map<string, Passes> {
  const ways = new Map<string, Passes>();
  const offer = (offered: BlankSlip, before: Passes): void => {
    for (const writer of hands.keys())
      if (!ways.has(writer) && !offered.players.includes(writer)) ways.set(writer, [...before, [offered, writer]]);
  };
  offer(slip, []);
  // The loop also visits the ways that it adds.
  for (const [writer, passes] of ways) for (const held of hands.get(writer) ?? []) offer(held, passes);
  return ways;
}

/**
 * W13: gives the writer of each slip by its UUID. Nobody gets their own, and the hands are as even as that allows.
 * A slip that no writer may take is left out.
 */
export function dealBacks(slips: BlankSlip[], writers: string[]): Record<string, string> {
  const dealt: Record<string, string> = {};
  for (const slip of slips) {
    const hands: Hands = new Map(writers.map((writer) => [writer, slips.filter(({ uuid }) => dealt[uuid] === writer)]));
    const size = (writer: string): number => hands.get(writer)?.length ?? 0;
    const [smallest] = [...waysToDeal(slip, hands)].sort(([a], [b]) => size(a) - size(b));
    for (const [passed, writer] of smallest?.[1] ?? []) dealt[passed.uuid] = writer;
  }
  return dealt;
}
