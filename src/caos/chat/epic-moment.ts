// C5: for 30 seconds after a hero's Ace, its card and the stage name the director. It is a cue, which decides nothing.

import { announce } from "../../core/chat/announce.ts";
import { type LocalState, rootsOf } from "../../core/chat/local.ts";
import { repaint } from "../../core/chat/paint.ts";
import { notify, t } from "../../core/foundry/i18n.ts";
import { actorAt, keepersOf } from "../../core/foundry/people.ts";
import { nameOf } from "../commands/check-text.ts";
import type { Draw } from "../rules/draw.ts";

export const EPIC_SECONDS = 30;

/** Time for the stage to open. */
const STAGE_MS = 500;

const moments = new WeakMap<LocalState, { text: string; seconds: number }>();

export function epicMomentOn(local: LocalState): { text: string; seconds: number } | undefined {
  return moments.get(local);
}

export function startEpicMoment(draw: Draw, message: ChatMessage, local: LocalState): void {
  const directors = keepersOf(actorAt(draw.actor)).map((user) => user.name);
  const text = t("Event.epic.director", { name: nameOf(draw), user: directors.join(", ") });
  moments.set(local, { text, seconds: EPIC_SECONDS });
  local.shownAt = performance.now();
  repaint(message);
  setTimeout(() => {
    const call = `${t("Event.epic.name")}. ${text}`;
    if (rootsOf(local).some((root) => root.isConnected && root.closest("#soglia-stage"))) announce(call);
    else notify("info", call);
  }, STAGE_MS);
  setTimeout(() => {
    moments.delete(local);
    repaint(message);
  }, EPIC_SECONDS * 1000);
}
