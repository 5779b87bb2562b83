/** W20 */
export const STATUSES = ["living", "accused", "dead", "burned"] as const;
export type Status = (typeof STATUSES)[number];

export function isAlive({ status }: { status: Status }): boolean {
  return status === "living" || status === "accused";
}
