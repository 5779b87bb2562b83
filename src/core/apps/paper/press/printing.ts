import type { GameId } from "../../../foundry/games.ts";
import { Pictures } from "./embed.ts";
import { fill, standAlone } from "./page.ts";

export interface PaperSheet {
  game: GameId;
  title: string;
  /** The context of the game's template. */
  view: { img: string } & Record<string, unknown>;
}

const FRAME_ID = "soglia-print";
const SHRINK = 0.96;
const SMALLEST = 0.2;

/** Everything on a sheet is sized in `em`, so that one with a lot on it can shrink to its page. */
function fitToPage(sheet: HTMLElement): void {
  for (let size = SHRINK; sheet.scrollHeight > sheet.clientHeight && size > SMALLEST; size *= SHRINK)
    sheet.style.fontSize = `${size}rem`;
}

/** The frame stays until the next one, since not every browser says when its print dialog has closed. */
export async function printSheet({ game, title, view }: PaperSheet): Promise<void> {
  const pictures = new Pictures();
  const body = fill(`${game}-sheet`, { ...view, picture: view.img && pictures.numberOf(view.img) });
  const srcdoc = await standAlone(title, body, [game, "sheet"], pictures);
  const frame = Object.assign(document.createElement("iframe"), { id: FRAME_ID, title, srcdoc, inert: true });
  frame.style.cssText = "position: fixed; left: -300mm; width: 210mm; height: 297mm";
  document.getElementById(FRAME_ID)?.remove();
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    document.body.append(frame);
  });
  const page = frame.contentDocument;
  const sheet = page?.querySelector("main");
  if (!page || !sheet) return;
  await Promise.allSettled([...page.fonts].map((font) => font.load()));
  fitToPage(sheet);
  frame.contentWindow?.print();
}
