import type { Data } from "../../common/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combat, Combatant } from "../documents/combat.ts";
import type { TokenDocument } from "../documents/token.ts";
import { setTarget } from "../documents/targets.ts";
import { getDocumentClass } from "../documents/uuid.ts";
import { game } from "../state.ts";
import { t } from "../words.ts";
import { button, type Child, h, iconButton, refill, select, toolbar } from "./dom.ts";
import { statusButton, statusIcons } from "./statuses.ts";

function targetButton(token: TokenDocument): HTMLElement {
  const targeted = [...game.user.targets].some(({ document }) => document === token);
  const toggle = iconButton("◎", t("Target {name}", token), ({ shiftKey }) =>
    setTarget(token, !targeted, { releaseOthers: !shiftKey }),
  );
  toggle.setAttribute("aria-pressed", String(targeted));
  return toggle;
}

const nameButton = (name: string, actor: Actor | null) =>
  button(name, () => actor?.sheet?.render({ force: true }), { class: "sandbox-name" });

async function addToCombat(tokens: TokenDocument[]): Promise<void> {
  const combat =
    game.combat ??
    ((await getDocumentClass("Combat").create({ scene: game.scenes.current?.id, active: true })) as Combat);
  const data = tokens.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
  await combat.createEmbeddedDocuments("Combatant", data);
}

async function placeToken(actorId: string): Promise<void> {
  const scene =
    game.scenes.current ?? ((await getDocumentClass("Scene").create({ name: t("Scene"), active: true })) as Combat);
  const token = await game.actors.get(actorId)?.getTokenDocument();
  if (token) await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

function combatantRow(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, initiative, token, actor, isDefeated } = combatant;
  return h(
    "li",
    {
      class: isDefeated ? "combatant defeated" : "combatant",
      "data-combatant-id": id,
      "aria-current": combat.combatant === combatant && "true",
    },
    nameButton(name, actor),
    statusIcons(actor),
    initiative === null
      ? combatant.isOwner && iconButton("⚄", t("Roll for {name}", { name }), () => combat.rollInitiative([id]))
      : h("b", {}, String(initiative)),
    token && targetButton(token),
    actor?.isOwner && statusButton(actor, name),
    game.user.isGM && iconButton("✕", t("Remove {name}", { name }), () => combatant.delete()),
  );
}

function combatView(combat: Combat): Child {
  const gmTools = () => [
    button(t("Roll all"), () => combat.rollAll()),
    button(t("Roll NPCs"), () => combat.rollNPC()),
    button(t("Reset"), () => combat.resetAll()),
    !combat.started && button(t("Begin"), () => combat.startCombat()),
    button(t("End"), () => combat.delete()),
  ];
  const mayAdvance = combat.started && (game.user.isGM || combat.combatant?.isOwner);
  return [
    h("h2", {}, combat.started ? t("Round {round}", combat) : t("Not started")),
    toolbar(mayAdvance && button(t("Next turn"), () => combat.nextTurn()), game.user.isGM && gmTools()),
    h(
      "ol",
      { class: "sandbox-list" },
      combat.turns.filter(({ visible }) => visible).map((combatant) => combatantRow(combat, combatant)),
    ),
  ];
}

function tokenRow(token: TokenDocument): HTMLElement {
  const { name, hidden, actor } = token;
  const gmTools = () => [
    iconButton("+", t("Add {name} to the combat", token), () => addToCombat([token])),
    iconButton(hidden ? "○" : "●", t(hidden ? "Show {name}" : "Hide {name}", token), () =>
      token.update({ hidden: !hidden }),
    ),
    iconButton("✕", t("Delete the token of {name}", token), () => token.delete()),
  ];
  return h(
    "li",
    {},
    nameButton(name, actor),
    statusIcons(actor),
    targetButton(token),
    actor?.isOwner && statusButton(actor, name),
    game.user.isGM && gmTools(),
  );
}

/** The combat, and under it the scene's other tokens, which have no canvas to stand on. */
export class CombatTracker extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "combat", window: { frame: false, positioned: false } };

  get viewed(): Combat | null {
    return game.combat;
  }

  override async _renderHTML(): Promise<Child> {
    const { isGM } = game.user;
    const tokens = game.scenes.current?.tokens.filter(({ inCombat, hidden }) => !inCombat && (isGM || !hidden)) ?? [];
    const place = select(
      { "": `${t("Place a token")}…`, ...Object.fromEntries(game.actors.map(({ id, name }) => [id, name])) },
      "",
      placeToken,
    );
    place.setAttribute("aria-label", t("Place a token"));
    return [
      this.viewed && combatView(this.viewed),
      h("h2", {}, t("Tokens")),
      isGM && toolbar(place, tokens.length > 0 && button(t("Add all to combat"), () => addToCombat(tokens))),
      h("ul", { class: "sandbox-list" }, tokens.map(tokenRow)),
    ];
  }

  override _replaceHTML(result: Child, element: HTMLElement): void {
    refill(element, result);
  }
}
