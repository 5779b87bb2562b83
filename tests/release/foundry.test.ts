import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../sandbox/server/serve.ts";
import { DIST, loadSystem } from "../../sandbox/server/system.ts";
import { createWorld } from "../../sandbox/server/world.ts";
import { ROOT } from "../../tools/paths.ts";
import { folderWith, npm } from "./workspace.ts";

const GM = { _id: "gamemaster000000", name: "Gamemaster", role: 4 };
const PATIENT = 400_000;

/** Runs the command against a sandbox that has these documents, and gives what it printed and what is left. */
async function testFoundry(documents: object) {
  const world = createWorld({ documents: { users: [GM], ...documents } });
  const sandbox = await serve({ system: await loadSystem(DIST), world, generation: 14, latency: 0, port: 0 });
  onTestFinished(() => sandbox.close());
  const command = `run test:foundry -- first-minutes --output "${folderWith()}"`;
  const result = await npm(command, ROOT, { FOUNDRY_URL: `http://127.0.0.1:${sandbox.port}/` }).catch((error) => error);
  const left = Object.entries(world.documents).filter(([, list]) => list.length);
  return { code: result.code ?? 0, output: result.stdout + result.stderr, left: Object.fromEntries(left) };
}

test("test:foundry asks for an address", async () => {
  await expect(npm("run test:foundry", ROOT, { FOUNDRY_URL: "" })).rejects.toThrow("Set FOUNDRY_URL");
});

test("it refuses a world with content, and leaves that as it was", { timeout: PATIENT }, async () => {
  const documents = {
    actors: [{ _id: "precious00000000", name: "Precious", type: "hero" }],
    users: [GM, { _id: "friend0000000000", name: "Friend", role: 1 }],
  };
  const { code, output, left } = await testFoundry(documents);
  expect([code, left]).toMatchObject([1, documents]);
  expect(output).toMatch(
    /Refusing to test in "sandbox", which holds (User \(1\), Actor \(1\)|Actor \(1\), User \(1\))/,
  );
});

// Each of these scenarios needs a player, and a world that has never been launched.
test("it makes its users, and empties a new world between scenarios and after them", { timeout: PATIENT }, async () => {
  const scenes = [{ _id: "NUEDEFAULTSCENE0", name: "Foundry Virtual Tabletop" }];
  const messages = [{ _id: "hint000000000000", content: "Welcome", author: GM._id, flags: { core: { nue: true } } }];
  const { code, output, left } = await testFoundry({ scenes, messages });
  expect(output).toContain("2 passed");
  const { settings = [], ...documents } = left;
  expect([code, Object.keys(documents).sort()]).toEqual([0, ["scenes", "users"]]);
  // A GM's tab stamps any world with its format.
  expect(settings.filter(({ key }) => key !== "soglia.format")).toEqual([]);
  expect(left).toMatchObject({ users: [GM], scenes });
});
