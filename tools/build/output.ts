import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

/** The system folder being built. Names are relative to it. */
export class Output {
  constructor(readonly folder: string) {}

  path(name: string): string {
    return path.join(this.folder, name);
  }

  write(name: string, content: string | Uint8Array): void {
    mkdirSync(path.dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  copy(source: string, name: string): void {
    cpSync(source, this.path(name), { recursive: true });
  }
}
