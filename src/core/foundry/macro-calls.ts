// A macro and a button run the same code, but only a button's request waits for a GM who is not there.

/** The calls of the macro API that have not made their request yet. */
const calls = new Set<symbol>();

export async function asMacroCall<Result>(action: () => Promise<Result>): Promise<Result> {
  const call = Symbol();
  calls.add(call);
  try {
    return await action();
  } finally {
    calls.delete(call);
  }
}

/** Whether the request that is being made is a macro's. Ask once for each request. */
export function takeMacroCall(): boolean {
  const [call] = calls;
  return call !== undefined && calls.delete(call);
}
