// What a Caos City table does between checks: harm, growth, luck, group initiative and house rules.
import { rigCards } from "../../support/stage.ts";
import { type Guide, idOf } from "./guide.ts";

declare const game: any, Scene: any, Combat: any, fromUuidSync: any;

async function growth(guide: Guide, heroes: string[], power: string): Promise<void> {
  const [own] = heroes as [string];
  await guide.gm.evaluate(async (heroes) => {
    const party = heroes.map((uuid) => fromUuidSync(uuid));
    await game.soglia.caos.awardXp(party, 6, "The bridge held.");
  }, heroes);
  await guide.card("award");
  await guide.call("player", "caos.advance", own, { stat: "agi", price: 2 });
  await guide.call("player", "caos.advance", own, { power: idOf(power), price: 2 });
  await guide.card("advance");
  await guide.call("player", "caos.showPower", own, idOf(power));
  await guide.card("power");
  await guide.call("gm", "caos.harm", own, 3, "Three floors down, into a skip.");
  await guide.card("harm");
  await guide.sheet("grown hero", "player", own, ["advance", "harm"]);
}

async function brawl(guide: Guide, own: string, foe: string): Promise<void> {
  const copy = await guide.gm.evaluate(
    async (uuids) => {
      const scene = await Scene.implementation.create({ name: "Molo", active: true });
      const data = await Promise.all(
        uuids.map(async (uuid) => (await fromUuidSync(uuid).getTokenDocument()).toObject()),
      );
      const tokens = await scene.createEmbeddedDocuments("Token", data);
      const combatants = tokens.map(({ id, actorId }: any) => ({ tokenId: id, sceneId: scene.id, actorId }));
      await game.combat?.delete();
      await Combat.implementation.create({ scene: scene.id, active: true, combatants });
      await game.soglia.caos.harm(tokens[2].actor, 99);
      await game.soglia.caos.harm(tokens[3].actor, 4);
      await tokens[3].actor.createEmbeddedDocuments("ActiveEffect", [
        {
          name: "Furia",
          changes: ["agi.value", "bonus"].map((key) => ({ key: `system.${key}`, mode: 2, value: "2" })),
        },
      ]);
      return tokens[3].actor.uuid;
    },
    [own, foe, foe, foe],
  );
  await guide.table("before initiative", "gm", ["initiative", "heal", "award"]);
  await guide.gm.evaluate(async () => {
    const [hero, ...thugs] = game.combat.combatants;
    await game.soglia.caos.dealInitiative([hero, thugs], { cards: ["10H", "QS"] });
    await game.combat.startCombat();
  });
  await guide.card("group initiative");
  await guide.table("brawl", "gm");
  await guide.table("brawl", "player");
  await guide.sheet("copy", "gm", copy);
  await guide.gm.evaluate(async () => {
    await game.combat.delete();
    await game.scenes.active.delete();
  });
}

export async function tourCampaign(guide: Guide): Promise<void> {
  const heroes = await guide.cast("hero");
  const [foe] = await guide.cast("npc");
  const [own] = heroes;
  await guide.gm.evaluate(rigCards, ["AH"]);
  await guide.call("gm", "caos.turnCard");
  await guide.card("luck");
  await growth(
    guide,
    heroes.map(({ uuid }) => uuid),
    own.items[0],
  );
  await brawl(guide, own.uuid, foe.uuid);
  await guide.gm.evaluate(async () => {
    const { type: Page } = game.settings.menus.get("soglia.houseRulesPage");
    await new Page().render({ force: true });
  });
  await guide.keep("house rules", "gm", "#soglia-house-rules");
  await guide.close("gm", "#soglia-house-rules");
}
