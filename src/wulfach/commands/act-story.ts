import { plural, t } from "../../core/foundry/i18n.ts";
import { actorAt } from "../../core/foundry/people.ts";
import type { Story, StoryDice, StorySlip, Teller } from "../../core/referee/chronicle/story.ts";
import { innocencesOf } from "../data/innocence.ts";
import { type Act, type Fate, lostTokens } from "../rules/act.ts";
import { AGAINST } from "../rules/intents.ts";
import { isFlipped } from "../rules/villager.ts";
import { actSummary, fateText, intentText, speakerOf } from "./act-text.ts";

const isTurningPoint = ({ kind }: Fate): boolean => kind !== "placed";

function diceOf(act: Act): StoryDice[] {
  const highest = act.d20s.indexOf(act.threshold);
  const d6s = act.dice.map(({ value, pushed }) => ({ value, counts: pushed }));
  const rows: StoryDice[] = [
    { label: t("Story.threshold"), sides: 20, faces: act.d20s.map((value, i) => ({ value, counts: i === highest })) },
    { label: t(`Score.${act.pairing}`), sides: 6, faces: d6s.slice(0, act.pool) },
    { label: t("Story.extraDice"), sides: 6, faces: d6s.slice(act.pool) },
  ];
  return rows.filter(({ faces }) => faces.length);
}

/** An act keeps only a back that was read in it. The slip has one that was read earlier, or written after the flip. */
function backOnSlip(actor: string, id: string): string {
  const slip = innocencesOf(actorAt(actor) ?? null).find(({ slip }) => slip.id === id)?.slip;
  return slip && isFlipped(slip) ? slip.contrappasso : "";
}

/** A slip that is turned over and lost in one act is drawn once. */
function slipsOf({ actor, fates }: Act): StorySlip[] {
  const slips = new Map<string, StorySlip>();
  for (const fate of fates.filter(isTurningPoint)) {
    const earlier = slips.get(fate.slip);
    slips.set(fate.slip, {
      id: fate.slip,
      front: fate.name,
      back: fate.kind === "consolidated" ? "" : fate.contrappasso || earlier?.back || backOnSlip(actor, fate.slip),
      state: fate.kind === "flipped" ? "fading" : fate.kind,
      text: earlier ? `${earlier.text} ${t("Story.thenLost")}` : fateText(fate),
    });
  }
  return [...slips.values()];
}

function tell(act: Act): Story {
  const pairing = t("Act.pairing", { first: t(`Score.${act.pairing}`), second: t(`Score.${AGAINST[act.pairing]}`) });
  const holder = game.users.get(act.opponent)?.name;
  const lost = lostTokens(act);
  const slips = slipsOf(act);
  return {
    who: act.name,
    title: intentText(act) || t("Act.title"),
    about: `${pairing} · ${t(`Story.opposedBy.${act.role}`)}${holder ? ` (${holder})` : ""}`,
    actors: [act.actor],
    dice: diceOf(act),
    lines: act.lines.map(({ side, text }) => ({ who: speakerOf(act, side), text, opposing: side === "opponent" })),
    sacrifices: slips.filter(({ state }) => state !== "consolidated"),
    verdict: { text: actSummary({ ...act, fates: [] }), won: act.outcome === "won" },
    slips: slips.filter(({ state }) => state === "consolidated"),
    costs: [
      ...act.fates.filter((fate) => !isTurningPoint(fate)).map(fateText),
      ...(act.reserved ? [plural("Act.reserved", act.reserved)] : []),
      ...(lost ? [plural("Act.lost", lost)] : []),
    ],
  };
}

/** W3: every act matters to the story. It goes in as it ends, or sooner if a slip is turned over. */
export const actTeller: Teller<Act> = {
  tell,
  goesIn: (act) => (act.phase === "done" && act.outcome !== null) || act.fates.some(isTurningPoint),
  // An act of format 1 has no block, and its opponent is the best sign of it.
  when: ({ day, block, role }) => ({ day, night: block ? block === "night" : role === "werewolf" }),
};
