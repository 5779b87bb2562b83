import type { Data } from "../../common/objects.ts";

export interface TabsConfig {
  tabs: (Data & { id: string; cssClass?: string; label?: string })[];
  initial?: string | null;
  labelPrefix?: string | null;
}

/** One group's tabs, for a template. A label is a key, which the template must localize. */
export function describeTabs(
  { tabs, labelPrefix }: TabsConfig,
  group: string,
  current: string | null,
): Record<string, Data> {
  const described: Record<string, Data> = {};
  for (const { cssClass, ...tab } of tabs) {
    const active = tab.id === current;
    if (labelPrefix) tab.label ??= `${labelPrefix}.${tab.id}`;
    const classes = [cssClass, active && "active"].filter(Boolean).join(" ");
    described[tab.id] = { ...tab, group, active, cssClass: classes || undefined };
  }
  return described;
}

/** Moves the class `active`, without a render. Attributes such as `aria-selected` are the system's to keep. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"][data-tab]`)];
  if (!links.some(({ dataset }) => dataset.tab === tab))
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
  const panes = content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`);
  for (const element of [...links, ...panes]) element.classList.toggle("active", element.dataset.tab === tab);
}
