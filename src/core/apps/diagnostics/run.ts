import { GAMES } from "../../foundry/games.ts";
import { explain } from "../../foundry/i18n.ts";
import { sleep } from "../../foundry/timers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { windowsOf } from "../game-windows.ts";
import { DIAGNOSTICS } from "./list.ts";
import { assume, type Diagnostic, Skipped, Trial } from "./trial.ts";

export interface Finding {
  name: string;
  status: "passed" | "failed" | "skipped";
  detail: string;
  /** The reason of a refusal that caused the failure. */
  reason?: string;
}

const PATIENCE_S = 20;

/** A fault in Foundry may show as a promise that never settles, and the report must still come. */
function within(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([
    work,
    sleep(PATIENCE_S * 1000).then(() => assume(false, `it ends within ${PATIENCE_S} seconds`)),
  ]);
}

export async function* runDiagnostics(): AsyncGenerator<Finding> {
  const trial = new Trial();
  const checks = Object.assign({}, DIAGNOSTICS, ...GAMES.map((added) => windowsOf(added).diagnostics)) as Record<
    string,
    Diagnostic
  >;
  for (const [name, check] of Object.entries(checks)) {
    const result = await within(check(trial))
      .finally(() => within(trial.cleanUp()))
      .then(
        (): Finding => ({ name, status: "passed", detail: "" }),
        (error: unknown): Finding => ({
          name,
          status: error instanceof Skipped ? "skipped" : "failed",
          detail: explain(error),
          reason: error instanceof Refusal ? error.reason : undefined,
        }),
      );
    yield result;
  }
}

/** Holds versions and results only: no names, addresses, file paths or keys. */
export function reportOf(results: Finding[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Soglia ${game.system.version}, world format ${game.settings.get("soglia", "format")}, Foundry ${game.version}`,
    `${navigator.userAgent}, ${location.protocol}`,
    `Modules: ${modules.join(", ") || "none"}`,
    ...results.map(({ name, status, detail }) =>
      `${name}: ${status} ${detail.replace(/\S*[/\\]\S*/g, "[path]")}`.trim(),
    ),
  ].join("\n");
}
