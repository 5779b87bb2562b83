import type { Data } from "../../common/objects.ts";
import type { FormDataExtended } from "../apps/form-data.ts";
import { type Child, h } from "./dom.ts";
import { PlainWindow } from "./plain-window.ts";

/** Shows a small form, and gives its named fields, or null if it is dismissed. */
export function ask(title: string, fields: Child, submit: string): Promise<Data | null> {
  return new Promise((resolve) => {
    void new PlainWindow({
      tag: "form",
      window: { title },
      form: {
        closeOnSubmit: true,
        handler: (_event: Event, _form: unknown, data: FormDataExtended) => resolve(data.object),
      },
      content: () => [fields, h("button", { type: "submit", autofocus: true }, submit)],
      onClose: () => resolve(null),
    }).render({ force: true });
  });
}
