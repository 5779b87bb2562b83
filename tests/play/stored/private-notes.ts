import type { Table } from "../../support/table.ts";

async function gmPane(table: Table, actor: any): Promise<HTMLElement> {
  const { element } = await table.until<any>(actor.sheet.render({ force: true }));
  element.querySelector('[data-action="tab"][data-tab="gm"]').click();
  await table.advance(1000);
  return element;
}

export async function writePrivateNotes(table: Table, actor: any, text: string): Promise<void> {
  const field = (await gmPane(table, actor)).querySelector<HTMLTextAreaElement>('[name="system.privateNotes"]')!;
  field.value = text;
  for (const type of ["input", "change"])
    field.dispatchEvent(new field.ownerDocument.defaultView!.Event(type, { bubbles: true }));
  await table.advance(1000);
  await table.until(actor.sheet.close());
}

/** The notes that a GM reads on the sheet, which are blank if they cannot be opened. */
export async function readPrivateNotes(table: Table, actor: any): Promise<string> {
  const pane = await gmPane(table, actor);
  pane.querySelector<HTMLElement>('[data-action="openNotes"]')?.click();
  await table.advance(1000);
  return pane.querySelector<HTMLTextAreaElement>('[name="system.privateNotes"]')!.value;
}
