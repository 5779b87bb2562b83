import { t } from "../../core/foundry/i18n.ts";
import type { Teller } from "../../core/referee/chronicle/story.ts";
import type { Conflict } from "../rules/conflict.ts";

/** What its end did to those who were in it. */
export function fatesOf({ parties }: Conflict): string[] {
  return parties.flatMap(({ name, status }) => (status ? [t(`Note.${status}`, { name })] : []));
}

export const conflictTeller: Teller<Conflict> = {
  tell: (conflict) => ({
    title: t("Note.conflict", { trigger: t(`Trigger.${conflict.trigger}`) }),
    about: conflict.parties.map(({ name }) => name).join(" · "),
    tone: "grave",
    actors: conflict.parties.map(({ actor }) => actor),
    lines: [
      { who: t("Story.atStake"), text: conflict.text },
      { who: t("Story.ending"), text: conflict.ending },
    ].filter(({ text }) => text),
    costs: fatesOf(conflict),
  }),
  goesIn: () => true,
  when: ({ day, block }) => ({ day, night: block === "night" }),
};
