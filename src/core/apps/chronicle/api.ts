import { translated } from "../../foundry/i18n.ts";
import { chooseForChronicle } from "../../referee/chronicle/chronicle-commands.ts";
import { refuse } from "../../rules/refusal.ts";
import { bookHtml } from "../paper/book.ts";

type MessageReference = { id: string } | null | undefined;

const choose = (wanted: boolean): ((message: MessageReference) => Promise<void>) =>
  translated(async (message: MessageReference) => {
    await chooseForChronicle({ card: message?.id ?? refuse("cardGone"), wanted });
  });

export const chronicleApi = { add: choose(true), remove: choose(false), html: translated(() => bookHtml()) };
