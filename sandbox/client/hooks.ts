type Handler = (...args: never[]) => unknown;

const handlers = new Map<string, { id: number; fn: Handler; once: boolean }[]>();
let lastId = 0;

function run(hook: string, args: unknown[], stopOnFalse: boolean): boolean {
  for (const { id, fn, once } of handlers.get(hook) ?? []) {
    if (once) Hooks.off(hook, id);
    try {
      // Nobody waits for an asynchronous handler, so it cannot veto.
      if (fn(...(args as never[])) === false && stopOnFalse) return false;
    } catch (error) {
      console.error(`Error in a handler of the hook ${hook}:`, error);
    }
  }
  return true;
}

export const Hooks = {
  on(hook: string, fn: Handler, { once = false }: { once?: boolean } = {}): number {
    handlers.set(hook, [...(handlers.get(hook) ?? []), { id: ++lastId, fn, once }]);
    return lastId;
  },
  once: (hook: string, fn: Handler): number => Hooks.on(hook, fn, { once: true }),
  off(hook: string, which: number | Handler): void {
    handlers.set(hook, handlers.get(hook)?.filter(({ id, fn }) => id !== which && fn !== which) ?? []);
  },
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
};
