import type { Actions } from "../apps/actions.ts";
import { Window } from "../apps/screen.ts";
import { replaceKey } from "../seal/seal.ts";
import type { Result } from "./run.ts";

/** "Check this installation": tests, in the Foundry that it runs in, what we could only assume. */
class Diagnostics extends Window {
  static override DEFAULT_OPTIONS = {
    id: "soglia-diagnostics",
    window: { title: "SOGLIA.Diagnostics.title" },
    position: { width: 520, top: 60 },
  };

  readonly body = "core/diagnostics";
  #results: Result[] = [];
  #report = "";
  #running = false;

  view(): object {
    const keyLost = this.#results.some(({ reason }) => reason === "keyMissing");
    return { results: this.#results, report: this.#report, running: this.#running, keyLost };
  }

  actions(): Actions {
    return {
      run: () => this.#run(),
      select: () => this.element.querySelector("textarea")?.select(),
      newKey: () => replaceKey({}).then(() => this.#run()),
    };
  }

  async #run(): Promise<void> {
    [this.#results, this.#report, this.#running] = [[], "", true];
    try {
      const [{ runChecks, reportOf }] = await Promise.all([import("./run.ts"), this.render()]);
      for await (const result of runChecks()) {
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
  const texts = { name: "SOGLIA.Diagnostics.name", label: "SOGLIA.Diagnostics.title", hint: "SOGLIA.Diagnostics.hint" };
  game.settings.registerMenu("soglia", "diagnostics", {
    ...texts,
    icon: "fa-solid fa-stethoscope",
    type: Diagnostics,
    restricted: true,
  });
}
