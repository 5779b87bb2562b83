import { instances } from "../apps/application.ts";
import { Hooks } from "../hooks.ts";
import { ui } from "../state.ts";

/** When the sidebar opens, a window that would cover it is placed anew. */
export function keepSidebarClear(): void {
  Hooks.on("collapseSidebar", (_sidebar: unknown, isCollapsed: boolean) => {
    if (isCollapsed) return;
    const edge = ui.sidebar.element.getBoundingClientRect().left;
    for (const app of instances.values()) {
      if (app.hasFrame && app.element.getBoundingClientRect().right > edge)
        app.setPosition({ left: undefined, top: undefined });
    }
  });
}
