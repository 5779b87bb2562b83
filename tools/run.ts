export function report(error: unknown): void {
  console.error(error instanceof Error ? error.message : error);
}

/** Runs a command, and ends a failure with its message instead of a stack trace. */
export async function run(command: () => void | Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    report(error);
    process.exitCode = 1;
  }
}
