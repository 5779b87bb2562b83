import { FRAMELESS, Window } from "../../core/apps/hosts.ts";
import { type Host, Screen } from "../../core/apps/screen.ts";
import { announce } from "../../core/chat/announce.ts";
import type { Actions } from "../../core/forms/actions.ts";
import { t } from "../../core/foundry/i18n.ts";

/** C5: a cue, which decides nothing. */
const SECONDS = 30;

class Spotlight extends Screen {
  protected readonly body = "caos/spotlight";

  constructor(
    host: Host,
    private readonly text: string,
  ) {
    super(host);
  }

  protected view(): object {
    return { text: this.text, seconds: SECONDS };
  }

  protected actions(): Actions {
    return { dismiss: () => this.close() };
  }
}

let lit: Window | undefined;

/** Names the director of an Epic Moment on this screen. A later one takes its place. */
export async function spotlight(name: string, directors: User[]): Promise<void> {
  const text = t("Event.epic.director", { name, user: directors.map((user) => user.name).join(", ") });
  const earlier = lit;
  const own = new Window(
    { classes: ["caos", "soglia-spotlight"], window: FRAMELESS },
    (host) => new Spotlight(host, text),
  );
  lit = own;
  announce(`${t("Event.epic.name")}. ${text}`);
  setTimeout(() => void own.close({ animate: false }), SECONDS * 1000);
  await Promise.all([earlier?.close({ animate: false }), own.render({ force: true })]);
}
