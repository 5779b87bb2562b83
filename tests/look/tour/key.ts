import type { Guide } from "./guide.ts";

declare const game: any;

/** The key's window, with the key in place and with the world sealing to one that is gone. */
export async function tourKey(guide: Guide): Promise<void> {
  const key = await guide.gm.evaluate(async () => {
    const { type: Menu } = game.settings.menus.get("soglia.key");
    await new Menu().render({ force: true });
    return game.settings.get("soglia", "publicKey");
  });
  await guide.keep("key", "gm", "#soglia-key:has([data-action=downloadKey])");
  await guide.set("publicKey", "a key that is gone");
  await guide.keep("key: missing", "gm", "#soglia-key:has([data-action=newKey])");
  await guide.set("publicKey", key);
  await guide.close("gm", "#soglia-key");
}

/** The panel asks for a backup until the GM answers. */
export async function answerKeyReminder(guide: Guide): Promise<void> {
  const skip = "#soglia-panel [data-action=skipKeyBackup]";
  await guide.gm.evaluate(async () => void (await game.soglia.openPanel()));
  await guide.keep("key: reminder", "gm", "#soglia-panel:has([data-action=skipKeyBackup])");
  await guide.press("gm", skip);
  await guide.gm.locator(skip).waitFor({ state: "detached" });
  await guide.close("gm", "#soglia-panel");
}
