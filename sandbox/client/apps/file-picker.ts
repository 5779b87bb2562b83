import type { Data } from "../../common/objects.ts";
import { button, type Child, h, labelled } from "../chrome/dom.ts";
import { PlainWindow } from "../chrome/plain-window.ts";
import { CONFIG, game, session, ui } from "../state.ts";
import { notImplemented } from "../strict.ts";
import { t } from "../words.ts";

type Listing = { target: string; dirs: string[]; files: string[] };

async function manage<T>(source: string, request: Data): Promise<T> {
  if (source !== "data") throw new Error(notImplemented(`file source "${source}"`));
  return session.socket._request("manageFiles", request);
}

const base64 = async (file: File) =>
  btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));

export class FilePicker extends PlainWindow {
  static override DEFAULT_OPTIONS: Data = { id: "file-picker" };
  #listing: Listing = { target: "", dirs: [], files: [] };

  override get title(): string {
    return t("Choose a file");
  }

  static get implementation(): typeof FilePicker {
    return CONFIG.ux.FilePicker;
  }

  static browse(source: string, target = ""): Promise<Listing> {
    return manage(source, { action: "browse", target });
  }

  static createDirectory(source: string, target: string): Promise<string> {
    return manage(source, { action: "createDirectory", target });
  }

  static configurePath(source: string, target: string, options: Data = {}): Promise<Data> {
    return manage(source, { action: "configurePath", target, private: options.private });
  }

  /** A refused upload shows an error and resolves to false. */
  static async upload(
    source: string,
    target: string,
    file: File,
    _body?: Data,
    { notify = true }: Data = {},
  ): Promise<Data | false> {
    try {
      const result = await manage<Data>(source, {
        action: "upload",
        target,
        name: file.name,
        content: await base64(file),
      });
      if (notify) ui.notifications.info(result.message, { _text: true });
      return result;
    } catch (error) {
      ui.notifications.error((error as Error).message, { _text: true });
      return false;
    }
  }

  /** Does nothing for a user who may not browse. */
  async browse(target = String(this.options.current ?? "").replace(/\/?[^/]*$/, "")): Promise<this> {
    if (!game.user.can("FILES_BROWSE")) return this;
    this.#listing = await FilePicker.browse("data", target).catch(() => FilePicker.browse("data"));
    return this.render({ force: true });
  }

  override _content(): Child {
    const { target, dirs, files } = this.#listing;
    const choose = (path: string) => {
      (this.options.callback as ((path: string, picker: FilePicker) => void) | undefined)?.(path, this);
      return this.close();
    };
    const upload = async ({ target: input }: Event) => {
      for (const file of (input as HTMLInputElement).files ?? []) await FilePicker.upload("data", target, file);
      await this.browse(target);
    };
    const entry = (label: string, click: () => unknown) => h("li", {}, button(label, click, { class: "sandbox-name" }));
    const nameOf = (path: string) => decodeURI(path.replace(/.*\//, ""));
    return [
      h("p", {}, `/${target}`),
      h(
        "ul",
        { class: "sandbox-list" },
        target && entry("../", () => this.browse(target.replace(/\/?[^/]*$/, ""))),
        dirs.map((dir) => entry(`${nameOf(dir)}/`, () => this.browse(dir))),
        files.map((file) => entry(nameOf(file), () => choose(file))),
      ),
      game.user.can("FILES_UPLOAD") && labelled(t("Upload"), h("input", { type: "file", onchange: upload })),
    ];
  }
}
