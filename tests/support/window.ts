import { Blob, File } from "node:buffer";
import vm from "node:vm";
import { JSDOM, VirtualConsole } from "jsdom";
import { installBrowser, ORIGIN } from "../../sandbox/opening/browser-apis.ts";
import type { Clock } from "./clock.ts";
import type { PageTime } from "./page-time.ts";

export interface Surroundings {
  clock: Clock;
  time: PageTime;
  clockSkew: number;
  download(file: File): void;
  random(): number;
  read(path: string): Buffer | undefined;
  report(error: unknown): void;
}

function installTime(window: any, { clock, clockSkew, time, report }: Surroundings): () => void {
  const cancels = new Map<number, () => void>();
  let lastId = 0;
  let isClosed = false;
  const arm = (id: number, task: () => void, delay: number, repeats: boolean) => {
    const fire = () => {
      if (repeats) arm(id, task, Math.max(1, delay), true);
      else cancels.delete(id);
      try {
        task();
      } catch (error) {
        report(error);
      }
    };
    if (!isClosed) cancels.set(id, time.setTimer(fire, delay));
    return id;
  };
  const timer =
    (repeats: boolean) =>
    (task: any, delay = 0, ...args: unknown[]) =>
      arm(++lastId, () => task(...args), delay, repeats);
  const clear = (id: number) => void (cancels.get(id)?.(), cancels.delete(id));
  Object.assign(window, {
    setTimeout: timer(false),
    setInterval: timer(true),
    clearTimeout: clear,
    clearInterval: clear,
  });
  window.requestAnimationFrame = (task: any) => window.setTimeout(() => task(window.performance.now()), 16);
  window.cancelAnimationFrame = clear;
  window.Date.now = () => clock.now() + clockSkew;
  window.performance.now = () => time.elapsed;
  Object.defineProperties(window.document, {
    hidden: { get: () => time.isHidden },
    visibilityState: { get: () => (time.isHidden ? "hidden" : "visible") },
  });
  return () => {
    isClosed = true;
    for (const cancel of cancels.values()) cancel();
  };
}

function installDownloads(window: any, { download }: Surroundings): void {
  const blobs: Blob[] = [];
  window.URL.createObjectURL = (blob: Blob) => `blob:${blobs.push(blob) - 1}`;
  window.URL.revokeObjectURL = () => {};
  window.HTMLAnchorElement.prototype.click = function () {
    const blob = this.download && blobs[Number(this.href.replace("blob:", ""))];
    if (blob) download(new File([blob], this.download, { type: blob.type }));
    else window.HTMLElement.prototype.click.call(this);
  };
}

function moduleLoader(context: vm.Context, { read }: Surroundings): (url: string) => Promise<vm.Module> {
  const modules = new Map<string, vm.SourceTextModule>();
  const load = (specifier: string, { identifier } = { identifier: ORIGIN }) => {
    const { href, pathname } = new URL(specifier, identifier);
    if (!modules.has(href)) {
      const code = read(pathname)?.toString();
      if (code === undefined) throw new Error(`There is no module at ${pathname}.`);
      const initializeImportMeta = (meta: ImportMeta) => void (meta.url = href);
      const importModuleDynamically: any = (next: string) => run(new URL(next, href).href);
      modules.set(
        href,
        new vm.SourceTextModule(code, { context, identifier: href, initializeImportMeta, importModuleDynamically }),
      );
    }
    return modules.get(href)!;
  };
  let linking: Promise<unknown> = Promise.resolve();
  const run = async (url: string) => {
    const module = load(url);
    await (linking = linking.then(() => (module.status === "unlinked" ? module.link(load) : undefined)));
    await module.evaluate();
    return module;
  };
  return run;
}

/** A blank page with the sandbox's client loaded, but not started. */
export function openWindow(client: vm.Script, surroundings: Surroundings) {
  const virtualConsole = new VirtualConsole();
  virtualConsole.on("jsdomError", (error: any) => surroundings.report(error.detail ?? error));
  virtualConsole.on("error", (...args: any[]) => surroundings.report(args.map((arg) => arg?.stack ?? arg).join(" ")));
  virtualConsole.on("log", console.log);
  const dom = new JSDOM("<!doctype html><body></body>", {
    url: `${ORIGIN}/game`,
    runScripts: "outside-only",
    virtualConsole,
  });
  const window: any = dom.window;
  const context = dom.getInternalVMContext();
  const stopTimers = installTime(window, surroundings);
  installBrowser(window, surroundings);
  installDownloads(window, surroundings);
  client.runInContext(context);
  return { window, importModule: moduleLoader(context, surroundings), stopTimers };
}
