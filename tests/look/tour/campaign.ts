// Wulfach around its acts: the village, a conflict, and session zero.
import { addActor } from "../../support/stage.ts";
import type { Guide, Seat } from "./guide.ts";

declare const game: any;

const [VILLAGE, ZERO] = ["#soglia-village", "#soglia-session-zero"];

async function openFromPanel(guide: Guide, seat: Seat, action: string): Promise<void> {
  await guide.catchUp(seat);
  await guide[seat].evaluate(async () => void (await game.soglia.openPanel()));
  await guide.press(seat, `#soglia-panel [data-action=${action}]`);
  await guide.close(seat, "#soglia-panel");
}

async function village(guide: Guide, villager: string): Promise<void> {
  await openFromPanel(guide, "gm", "village");
  await guide.keep("village: no townsfolk", "gm", VILLAGE);
  await guide.press("gm", "[data-action=sampleTownsfolk]");
  await guide.gm.locator("[data-action=sampleTownsfolk]").waitFor({ state: "detached" });
  await guide.gm.evaluate(addActor, { name: "Il forestiero", type: "townsfolk" });
  const [dead, burned] = await guide.cast("townsfolk");
  await guide.call("gm", "wulfach.setStatus", dead.uuid, "dead");
  await guide.card("death in the village");
  await guide.gm.evaluate(
    async (uuids) => {
      const actors = uuids.map((uuid) => game.actors.find((actor: any) => actor.uuid === uuid));
      await game.soglia.wulfach.conflict("npcStake", "They have found the shackles.", actors);
    },
    [villager, burned.uuid],
  );
  await guide.card("conflict, open", ["gm", "player"]);
  await guide.dialog("the end of a conflict", "gm", "[data-action=settle]");
  await guide.move("gm", { type: "settle", text: "Nobody spoke up.", statuses: { [burned.uuid]: "burned" } });
  await guide.card("conflict, settled");
  await guide.keep("village", "gm", `${VILLAGE}:has([data-status=burned])`);
  await guide.close("gm", VILLAGE);
  await openFromPanel(guide, "player", "village");
  await guide.keep("village", "player", VILLAGE);
  await guide.close("player", VILLAGE);
  for (const seat of ["gm", "player"] as const) await guide.sheet("townsfolk", seat, burned.uuid);
}

async function sessionZero(guide: Guide): Promise<void> {
  await openFromPanel(guide, "gm", "sessionZero");
  for (const step of ["roles", "villager", "qualities", "innocences", "backs"])
    for (const seat of ["gm", "player"] as const) {
      const tab = `[data-action=step][data-arg=${step}]`;
      await guide.press(seat, `${ZERO} ${tab}`);
      await guide.keep(`session zero: ${step}`, seat, `${ZERO}:has(${tab}.active)`);
    }
  await guide.press("gm", `${ZERO} [data-action=finish]`);
  await guide.press("gm", ".soglia-app [data-action=answer]");
  await guide.player.locator(ZERO).waitFor({ state: "detached" });
  await guide.close("player", ".soglia-app:has(.s-play)");
}

export async function tourCampaign(guide: Guide): Promise<void> {
  const [own, other] = await guide.cast("villager");
  await village(guide, own.uuid);

  await guide.update(other.items[2], { "system.sealed.text": "" });
  await guide.call("player", "wulfach.writeContrappasso", other.items[2], "A secret");
  await guide.update(other.items[2], { name: "Nobody in Wulfach is a stranger." });
  await guide.gm.waitForFunction(() => game.messages.contents.at(-1).system.kind === "reworded", null, { polling: 5 });
  await guide.card("reworded");
  await guide.table("a reworded slip", "player");
  await sessionZero(guide);
}
