import type { Actions } from "../../core/apps/actions.ts";
import { announce } from "../../core/apps/announce.ts";
import { Window } from "../../core/apps/screen.ts";
import { t } from "../../core/i18n.ts";

/** C5: a cue, which decides nothing. */
const SECONDS = 30;

class Spotlight extends Window {
  static override DEFAULT_OPTIONS = {
    classes: ["caos", "soglia-spotlight"],
    window: { frame: false, positioned: false },
  };

  readonly body = "caos/spotlight";

  constructor(private readonly text: string) {
    super();
  }

  view(): object {
    return { text: this.text, seconds: SECONDS };
  }

  actions(): Actions {
    return { dismiss: () => this.close({ animate: false }) };
  }
}

let lit: Spotlight | undefined;

/** Names the director of an Epic Moment on this screen. A later one takes its place. */
export async function spotlight(name: string, directors: User[]): Promise<void> {
  const text = t("Event.epic.director", { name, user: directors.map((user) => user.name).join(", ") });
  const [earlier, own] = [lit, (lit = new Spotlight(text))];
  announce(`${t("Event.epic.name")}. ${text}`);
  setTimeout(() => void own.close({ animate: false }), SECONDS * 1000);
  await Promise.all([earlier?.close({ animate: false }), own.render({ force: true })]);
}
