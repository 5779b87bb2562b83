import type { Actions } from "../../forms/actions.ts";
import { replaceKey } from "../../referee/key-commands.ts";
import { Screen } from "../screen.ts";
import { type Finding, reportOf, runDiagnostics } from "./run.ts";

/** "Check this installation": tests, in the Foundry that it runs in, what we could only assume. */
export class Diagnostics extends Screen {
  protected readonly body = "core/diagnostics";
  #results: Finding[] = [];
  #report = "";
  #running = false;

  protected view(): object {
    const keyLost = this.#results.some(({ reason }) => reason === "keyMissing");
    return { results: this.#results, report: this.#report, running: this.#running, keyLost };
  }

  protected actions(): Actions {
    return {
      run: () => this.#run(),
      select: () => this.host.element.querySelector("textarea")?.select(),
      newKey: () => replaceKey({}).then(() => this.#run()),
    };
  }

  async #run(): Promise<void> {
    [this.#results, this.#report, this.#running] = [[], "", true];
    try {
      await this.host.render();
      for await (const result of runDiagnostics()) {
        this.#results.push(result);
        await this.host.render();
      }
      this.#report = reportOf(this.#results);
    } finally {
      this.#running = false;
      await this.host.render();
    }
  }
}
