import { untrustedCard } from "../referee/cards/cards.ts";
import { publicStory } from "../referee/chronicle/chronicle.ts";
import { plainLines } from "../referee/chronicle/story.ts";

/**
 * A message in Foundry's exported log. `stored` is Foundry's own text: a line with the time and the speaker, and then
 * the stored summary. A card that all can see is told in full instead, in the language of whoever exports it.
 */
export function exportedText(message: ChatMessage, stored: string): string {
  const card = untrustedCard(message);
  const story = card && publicStory(card);
  return story ? [stored.split("\n")[0], ...plainLines(story)].join("\n") : stored;
}
