import { configDefaults, defineConfig } from "vitest/config";

/** These install the package or start browsers of their own, which takes minutes. */
const FULL_RUN_ONLY = ["tests/release/command.test.ts", "tests/release/foundry.test.ts"];

export default defineConfig(({ mode }) => ({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: [...configDefaults.exclude, ...(mode === "full" ? [] : FULL_RUN_ONLY)],
    // Each test client runs the built system as ES modules in a window of its own.
    execArgv: ["--experimental-vm-modules", "--disable-warning=ExperimentalWarning"],
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
