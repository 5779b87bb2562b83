import { setTimeout as sleep } from "node:timers/promises";
import { isGM } from "../common/access.ts";
import type { Source } from "../common/kinds.ts";
import { Host, type HostOptions } from "../server/host.ts";
import { readyTable } from "../server/ready-table.ts";
import { stored, type WorldData } from "../server/world.ts";
import { type Page, playStory } from "./story.ts";

const LIMIT_MS = 60_000;

async function withinLimit(task: Promise<void>): Promise<void> {
  const limit = new AbortController();
  const late = sleep(LIMIT_MS, undefined, limit).then(() => Promise.reject(new Error("It took too long.")));
  await Promise.race([task, late]).finally(() => limit.abort());
}

/** The ready table after a GM has played the opening on it, with the real system and on a host of its own. */
export async function midStory({ system, generation, privacy }: Omit<HostOptions, "world">): Promise<WorldData> {
  const world = readyTable(system);
  if (!stored(world, "Actor").length) return world;
  // jsdom takes a moment to load, which an empty or a saved world is spared.
  const { openUnseenTab } = await import("./unseen-tab.ts");
  const gm = stored(world, "User").find(isGM) as Source;
  const tab = await openUnseenTab(new Host({ system, world, generation, privacy }), gm._id);
  try {
    await withinLimit(playStory(tab.window as unknown as Page));
  } finally {
    tab.close();
  }
  if (tab.errors[0]) throw new Error(tab.errors[0]);
  return world;
}
