import { t } from "../../core/foundry/i18n.ts";

/** A row of marks: the tokens that are there, those about to be placed, and the empty places. */
export function tokenTrack(tokens: number, goal: number, added = 0) {
  return {
    label: t("Slip.progress", { tokens: tokens + added, goal }),
    count: `${tokens + added}/${goal}`,
    marks: Array.from({ length: Math.max(goal, tokens) }, (_, i) =>
      i < tokens ? "held" : i < tokens + added ? "added" : "empty",
    ),
  };
}
