import type { Data } from "../../common/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combat, Combatant } from "../documents/combat.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { setTarget } from "../documents/user.ts";
import { getDocumentClass } from "../documents/uuid.ts";
import { game } from "../state.ts";
import { button, type Child, h, iconButton, refill, select, toolbar } from "./dom.ts";

function targetButton(token: TokenDocument): HTMLElement {
  const targeted = [...game.user.targets].some(({ document }) => document === token);
  const toggle = iconButton("◎", `Target ${token.name}`, () => setTarget(token, !targeted));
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
    game.scenes.current ?? ((await getDocumentClass("Scene").create({ name: "Scene", active: true })) as Combat);
  const token = await game.actors.get(actorId)?.getTokenDocument();
  if (token) await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

function combatantRow(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, initiative, token } = combatant;
  return h(
    "li",
    { class: "combatant", "data-combatant-id": id, "aria-current": combat.combatant === combatant && "true" },
    nameButton(name, combatant.actor),
    initiative === null
      ? combatant.isOwner && iconButton("⚄", `Roll for ${name}`, () => combat.rollInitiative([id]))
      : h("b", {}, String(initiative)),
    token && targetButton(token),
    game.user.isGM && iconButton("✕", `Remove ${name}`, () => combatant.delete()),
  );
}

function combatView(combat: Combat): Child {
  const gmTools = () => [
    button("Roll all", () => combat.rollAll()),
    button("Roll NPCs", () => combat.rollNPC()),
    button("Reset", () => combat.resetAll()),
    !combat.started && button("Begin", () => combat.startCombat()),
    button("End", () => combat.delete()),
  ];
  const mayAdvance = combat.started && (game.user.isGM || combat.combatant?.isOwner);
  return [
    h("h2", {}, combat.started ? `Round ${combat.round}` : "Not started"),
    toolbar(mayAdvance && button("Next turn", () => combat.nextTurn()), game.user.isGM && gmTools()),
    h(
      "ol",
      { class: "sandbox-list" },
      combat.turns.filter(({ visible }) => visible).map((combatant) => combatantRow(combat, combatant)),
    ),
  ];
}

function tokenRow(token: TokenDocument): HTMLElement {
  const { name, hidden } = token;
  const gmTools = () => [
    iconButton("+", `Add ${name} to the combat`, () => addToCombat([token])),
    iconButton(hidden ? "○" : "●", `${hidden ? "Show" : "Hide"} ${name}`, () => token.update({ hidden: !hidden })),
    iconButton("✕", `Delete the token of ${name}`, () => token.delete()),
  ];
  return h("li", {}, nameButton(name, token.actor), targetButton(token), game.user.isGM && gmTools());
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
      { "": "Place a token…", ...Object.fromEntries(game.actors.map(({ id, name }) => [id, name])) },
      "",
      placeToken,
    );
    place.setAttribute("aria-label", "Place a token");
    return [
      this.viewed && combatView(this.viewed),
      h("h2", {}, "Tokens"),
      isGM && toolbar(place, tokens.length > 0 && button("Add all to combat", () => addToCombat(tokens))),
      h("ul", { class: "sandbox-list" }, tokens.map(tokenRow)),
    ];
  }

  override _replaceHTML(result: Child, element: HTMLElement): void {
    refill(element, result);
  }
}
