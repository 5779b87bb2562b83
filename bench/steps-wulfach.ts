import { climb } from "./scripts.ts";
import { action, CONFIRM, LIMITS, onPanel, onStage, PANEL, sheetOf, STAGE, type Step } from "./step.ts";

const WON = climb(2, [5, 1, 1, 1], 1);

export const ACT: Step = {
  name: "An act's roll",
  seat: "player",
  open: sheetOf("villager"),
  clicks: [action("allIntents"), action("intent", "lie")],
  macro: 'await wulfach.act(villager, { pairing: "fear", intent: "lie" })',
  limit: LIMITS.refereed,
};

export const PUSH: Step = {
  name: "A push, shown as pending",
  seat: "player",
  prepare: climb(20, [2, 3, 4, 5]),
  open: STAGE,
  clicks: [onStage("push")],
  macro: 'await move(last, { type: "push", die: 0 })',
  pending: true,
  limit: LIMITS.direct,
  writes: 1,
};

export const SACRIFICE: Step = {
  name: "A sacrifice",
  seat: "player",
  prepare: `${climb(20, [1, 1, 1, 1], 4)}; await wulfach.writeContrappasso(slip, "Nobody is spared.")`,
  open: STAGE,
  clicks: [onStage("sacrifice"), CONFIRM],
  macro: 'await move(last, { type: "sacrifice", innocence: slip.id })',
  limit: LIMITS.refereed,
};

export const WULFACH: Step[] = [
  ACT,
  {
    name: "An act with real dice",
    seat: "player",
    open: sheetOf("villager"),
    clicks: [action("allIntents"), "[name=byHand]", action("intent", "lie"), CONFIRM],
    typed: { "[name=d20]": "17 3 8 9", "[name=d6]": "2 3 4 5" },
    macro: 'await wulfach.act(villager, { pairing: "fear", dice: { d20: [17, 3, 8, 9], d6: [2, 3, 4, 5] } })',
    limit: LIMITS.refereed,
  },
  PUSH,
  {
    name: "A line, shown as pending",
    seat: "player",
    prepare: climb(20, [2, 3, 4, 5], 1),
    open: STAGE,
    typed: { "#soglia-stage [name=line]": "I was at home." },
    clicks: [onStage("say")],
    macro: 'await move(last, { type: "say", text: "I was at home." })',
    pending: true,
    limit: LIMITS.direct,
  },
  SACRIFICE,
  {
    name: "Placing tokens",
    seat: "player",
    prepare: WON,
    open: STAGE,
    clicks: [onStage("fill"), onStage("place")],
    macro: 'await move(last, { type: "place", innocences: { [slip.id]: 3 }, reserve: 0 })',
    limit: LIMITS.refereed,
  },
  {
    name: "A GM's undo of that",
    seat: "gm",
    prepare: `${WON}; await move(message, { type: "place", innocences: { [slip.id]: 2 }, reserve: 1 })`,
    open: STAGE,
    clicks: [onStage("undo")],
    macro: 'await move(last, { type: "undo" })',
  },
  {
    name: "A conflict",
    seat: "player",
    open: PANEL,
    clicks: [onPanel("conflict"), CONFIRM],
    typed: { "textarea[name=text]": "The mill" },
    macro: 'await wulfach.conflict("stake", "The mill")',
    limit: LIMITS.refereed,
  },
  {
    name: "A GM deals the blank slips",
    seat: "gm",
    prepare: 'await slip.update({ "system.state": "intact", "system.writer": "" })',
    open: PANEL,
    clicks: [onPanel("dealBacks")],
    macro: "await wulfach.dealContrappassi()",
  },
];
