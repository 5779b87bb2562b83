export const ROLES = ["inquisitor", "werewolf"] as const;
export type Role = (typeof ROLES)[number];
export type Block = "day" | "night";

/** W2: the block, and the id of the user who holds each role, or "" for nobody. */
export interface Table extends Record<Role, string> {
  block: Block;
  day: number;
}

/** W2: the block's own role opposes, unless its holder is among those acting. */
export function opposingRole(table: Table, acting: readonly string[]): Role {
  const [usual, other] = table.block === "day" ? ROLES : ([ROLES[1], ROLES[0]] as const);
  return acting.includes(table[usual]) ? other : usual;
}

export function nextBlock({ block, day }: Table): Pick<Table, "block" | "day"> {
  return block === "day" ? { block: "night", day } : { block: "day", day: day + 1 };
}

/** Role holders run the game as much as a GM does. */
export function leads(table: Table, user: { id: string; isGM: boolean }): boolean {
  return user.isGM || ROLES.some((role) => table[role] === user.id);
}
