import { FRAMELESS, type RenderContext, type RenderOptions, SogliaMixin } from "../../core/apps/mixin.ts";
import { announce } from "../../core/chat/announce.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import { t } from "../../core/foundry/i18n.ts";
import { templatePath } from "../../core/foundry/templates.ts";

/** C5: a cue, which decides nothing. */
const SECONDS = 30;

class Spotlight extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    ...FRAMELESS,
    classes: ["soglia", "caos", "soglia-spotlight"],
    actions: clickHandlers<Spotlight>({
      dismiss() {
        return this.close({ animate: false });
      },
    }),
  };

  static override PARTS = { spotlight: { template: templatePath("caos/spotlight") } };

  constructor(private readonly text: string) {
    super();
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return { ...(await super._prepareContext(options)), text: this.text, seconds: SECONDS };
  }
}

let lit: Spotlight | undefined;

/** Names the director of an Epic Moment on this screen. A later one takes its place. */
export async function spotlight(name: string, directors: User[]): Promise<void> {
  const text = t("Event.epic.director", { name, user: directors.map((user) => user.name).join(", ") });
  const earlier = lit;
  const own = new Spotlight(text);
  lit = own;
  announce(`${t("Event.epic.name")}. ${text}`);
  setTimeout(() => void own.close({ animate: false }), SECONDS * 1000);
  await Promise.all([earlier?.close({ animate: false }), own.render({ force: true })]);
}
