// Sources: "wiki" is foundryvtt.wiki/en/development, "types" is fvtt-types.
import { expect, test } from "vitest";
import { toyTable } from "./toy-table.ts";

const primary = { tabs: [{ id: "front" }, { id: "back" }], initial: "front", labelPrefix: "TOY.tab" };

async function tabbedSheet(groups: object) {
  const { gm, pawn } = await toyTable();
  const { api, sheets } = gm.window.foundry.applications;
  class Tabbed extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
    static PARTS = { main: { template: "systems/toy/templates/tabs.hbs" } };
    static TABS = groups;
    static DEFAULT_OPTIONS = { window: { contentClasses: ["standard-form"] } };
  }
  const sheet = await Reflect.construct(Tabbed, [{ document: pawn }]).render(true);
  const active = () => [...sheet.element.querySelectorAll(".active")].map(({ dataset }) => dataset.tab);
  return { sheet, active };
}

test("a click changes the tab, and a render keeps it (wiki guides/Tabs-and-Templates/Tabs-in-AppV2)", async () => {
  const { sheet, active } = await tabbedSheet({ primary });
  expect([active(), sheet.element.querySelector("a").textContent]).toEqual([["front", "front"], "TOY.tab.front"]);
  sheet.element.querySelector("[data-tab=back] b").click();
  expect([active(), sheet.tabGroups.primary]).toEqual([["back", "back"], "back"]);
  await sheet.render();
  expect(active()).toEqual(["back", "back"]);
  await sheet.render({ tab: "front" });
  expect(active()).toEqual(["front", "front"]);
  expect(() => sheet.changeTab("side", "primary")).toThrow("No matching tab");
  expect(sheet.window.content.className).toBe("window-content standard-form");
});

test("with two groups the context has no tabs until the sheet prepares them (types api/application)", async () => {
  const { sheet, active } = await tabbedSheet({ primary, secondary: primary });
  expect([active(), sheet._prepareTabs("secondary").front.active]).toEqual([[], true]);
});
