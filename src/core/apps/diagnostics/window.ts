import { clickHandlers } from "../../forms/actions.ts";
import { templatePath } from "../../foundry/templates.ts";
import { replaceKey } from "../../referee/secrets/key-commands.ts";
import { type RenderContext, type RenderOptions, SogliaMixin } from "../mixin.ts";
import { type Finding, reportOf, runDiagnostics } from "./run.ts";

/** "Check this installation": tests, in the Foundry that it runs in, what we could only assume. */
class DiagnosticsWindow extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "soglia-diagnostics",
    window: { title: "SOGLIA.Diagnostics.title" },
    position: { width: 520, top: 60 },
    actions: clickHandlers<DiagnosticsWindow>({
      run() {
        return this.#run();
      },
      select() {
        this.element.querySelector("textarea")?.select();
      },
      async newKey() {
        await replaceKey({});
        await this.#run();
      },
    }),
  };

  static override PARTS = { findings: { template: templatePath("core/diagnostics") } };

  #results: Finding[] = [];
  #report = "";
  #running = false;

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const keyLost = this.#results.some(({ reason }) => reason === "keyMissing");
    const own = { results: this.#results, report: this.#report, running: this.#running, keyLost };
    return { ...(await super._prepareContext(options)), ...own };
  }

  async #run(): Promise<void> {
    [this.#results, this.#report, this.#running] = [[], "", true];
    try {
      await this.render();
      for await (const result of runDiagnostics()) {
        this.#results.push(result);
        await this.render();
      }
      this.#report = reportOf(this.#results);
    } finally {
      this.#running = false;
      await this.render();
    }
  }
}

export function registerDiagnostics(): void {
  game.settings.registerMenu("soglia", "diagnostics", {
    name: "SOGLIA.Diagnostics.name",
    label: "SOGLIA.Diagnostics.title",
    hint: "SOGLIA.Diagnostics.hint",
    icon: "fa-solid fa-stethoscope",
    type: DiagnosticsWindow,
    restricted: true,
  });
}
