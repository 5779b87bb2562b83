// Chat commands, journal links and hotbar macros are three ways to give the same short command, such as `/check agi 12`.

import { artFor } from "../foundry/art.ts";
import { type GameDefinition, GAMES, shownGames } from "../foundry/games.ts";
import { typedInChat } from "../foundry/generation.ts";
import { notifyOnError } from "../foundry/i18n.ts";
import { actorAt, itemAt } from "../foundry/people.ts";
import { doneOrWaiting } from "../referee/commands.ts";
import { refuse } from "../rules/refusal.ts";
import { type ChatCommand, windowsOf } from "./game-windows.ts";
import { onceForRepeats, watchDoubleClicks } from "./repeats.ts";

/** What is dragged from a sheet to the hotbar. */
export interface Shortcut {
  type: "soglia";
  name: string;
  command: string;
  actor: string;
  img?: string;
}

interface CommandLine {
  owner: GameDefinition;
  command: ChatCommand;
  words: string;
}

function parseCommand(line: string, games: GameDefinition[]): CommandLine | undefined {
  const [, name = "", words = ""] = /^\s*\/(\S+)\s*(.*)$/s.exec(line) ?? [];
  const known = games.flatMap((owner) => windowsOf(owner).commands.map((command) => ({ owner, command })));
  const found = known.find(({ command }) => command.names.includes(name.toLowerCase()));
  return found && { ...found, words: words.trim() };
}

/** The selected token, the user's own character, or the only character of the game that they own. */
function currentActor({ actorTypes }: GameDefinition): Actor {
  const speaker = ChatMessage.implementation.getSpeakerActor(ChatMessage.implementation.getSpeaker());
  if (speaker && actorTypes.includes(speaker.type)) return speaker;
  const [only, ...others] = game.actors.filter((actor) => actor.isOwner && actor.type === actorTypes[0]);
  return only && !others.length ? only : refuse("noCharacter");
}

/** Runs a command as if typed in chat. A refusal becomes a notification, which suits a hotbar macro. */
export function runCommand(line: string, actor?: string): Promise<void> {
  return notifyOnError(() => {
    const { owner, command, words } = parseCommand(line, GAMES) ?? refuse("invalid", { field: "command" });
    const acting = actor ? (actorAt(actor) ?? refuse("actorGone")) : currentActor(owner);
    return doneOrWaiting(() => onceForRepeats(`${acting.uuid} ${line}`, () => command.run(acting, words)));
  });
}

/** Lets a sheet's `data-command` button be dragged to the hotbar. */
export function dragShortcut({ target, dataTransfer }: DragEvent, actor: Actor): void {
  const { command, label = "", img } = (target as HTMLElement).dataset ?? {};
  if (!command) return;
  const shortcut: Shortcut = { type: "soglia", name: `${actor.name}: ${label}`, command, actor: actor.uuid, img };
  dataTransfer?.setData("text/plain", JSON.stringify(shortcut));
}

async function addToHotbar({ name, command, actor, img }: Shortcut, slot: number): Promise<void> {
  const script = `game.soglia.command(${JSON.stringify(command)}, ${JSON.stringify(actor)});`;
  const art = img ?? artFor(parseCommand(command, GAMES)?.command.names[0]);
  const macro =
    game.macros.find((macro) => macro.command === script && macro.isOwner) ??
    (await Macro.implementation.create({ name, type: "script", command: script, img: art }));
  await game.user.assignHotbarMacro(macro ?? refuse("writeFailed"), slot);
}

function shortcutIn(data: { type?: string; uuid?: string }): Shortcut | undefined {
  if (data.type === "soglia") return data as Shortcut;
  const system = data.type === "Item" ? itemAt(data.uuid ?? "")?.system : undefined;
  return (system as { shortcut?(): Shortcut | undefined } | undefined)?.shortcut?.();
}

function registerLink({ link, names }: ChatCommand): void {
  CONFIG.TextEditor.enrichers.push({
    id: `soglia-${names[0]}`,
    pattern: new RegExp(`@${link}\\[([^\\]]*)\\](?:\\{([^}]+)\\})?`, "gi"),
    enricher([, words = "", label]) {
      // Foundry would disable a real button in a journal that the reader cannot edit.
      const anchor = Object.assign(document.createElement("a"), { className: "soglia-link", tabIndex: 0 });
      anchor.setAttribute("role", "button");
      anchor.dataset.command = `/${names[0]} ${words}`;
      anchor.textContent = label ?? anchor.dataset.command;
      return anchor;
    },
    onRender(element) {
      const anchor = element.querySelector("a");
      if (!anchor) return;
      // Assigned, since Foundry calls this each time that the element enters a page.
      anchor.onclick = () => runCommand(anchor.dataset.command ?? "");
      anchor.onkeydown = (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        event.stopPropagation();
        anchor.click();
      };
    },
  } as foundry.applications.ux.TextEditor.EnricherConfig);
}

export function registerShortcuts(): void {
  GAMES.flatMap((added) => windowsOf(added).commands).forEach(registerLink);
  watchDoubleClicks();
  // Foundry goes on with its own handling unless these hooks return false at once.
  Hooks.on("chatMessage", (_log, message) => {
    const line = typedInChat(message);
    if (!parseCommand(line, shownGames())) return true;
    void runCommand(line);
    return false;
  });
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const shortcut = shortcutIn(data as object);
    if (shortcut) void notifyOnError(() => addToHotbar(shortcut, Number(slot)));
    return !shortcut;
  });
}
