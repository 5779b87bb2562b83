import { artFor } from "./art.ts";
import type { GameDefinition } from "./games.ts";
import { sceneBackground } from "./generation.ts";
import { t } from "./i18n.ts";

/** The scene that Foundry itself puts in a new world. */
const FOUNDRY_WELCOME_SCENE = "NUEDEFAULTSCENE0";

function backdropData({ id }: GameDefinition): Scene.CreateData {
  const name = t(`Backdrop.${id}`);
  return {
    name,
    width: 1920,
    height: 1080,
    padding: 0,
    tokenVision: false,
    grid: { type: CONST.GRID_TYPES.GRIDLESS },
    flags: { soglia: { backdrop: id } },
    ...sceneBackground(name, artFor(`backdrops/${id}`)),
  };
}

/** Gives each game a scene, so that nobody starts at a blank canvas. A scene that the GM has activated stays active. */
export async function addBackdrops(games: GameDefinition[]): Promise<void> {
  const missing = games.filter(({ id }) => !game.scenes.some((scene) => scene.flags.soglia?.backdrop === id));
  if (!missing.length) return;
  const keepsActive = game.scenes.some(({ active, id }) => active && id !== FOUNDRY_WELCOME_SCENE);
  const [first] = await Scene.implementation.createDocuments(missing.map(backdropData));
  if (!keepsActive) await first?.activate();
}
