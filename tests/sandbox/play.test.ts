import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { io } from "socket.io-client";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { play } from "../../sandbox/play.ts";
import { loadSystem } from "../../sandbox/server/system.ts";
import { TOY } from "./toy-table.ts";

let folder: string;
let said: string[];

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "soglia-test-"));
  said = [];
  for (const level of ["log", "error"] as const) vi.spyOn(console, level).mockImplementation((line) => said.push(line));
});

afterEach(() => {
  rmSync(folder, { recursive: true });
  process.exitCode = 0;
});

async function start(...args: string[]) {
  const sandbox = await play(["--no-open", "--port", "0", ...args], TOY);
  onTestFinished(() => sandbox?.close());
  return sandbox!;
}

test("--world saves each write before answering it, and loads it again", async () => {
  const file = path.join(folder, "world.json");
  const { port } = await start("--empty", "--world", file);
  const socket = io(`http://127.0.0.1:${port}`, { transports: ["websocket"], query: { user: "Gamemaster" } });
  const write = { action: "create", type: "Actor", data: [{ name: "Kept", type: "pawn" }], options: {} };
  await new Promise((resolve) =>
    socket.once("message", resolve).send(JSON.stringify({ id: 1, event: "modifyDocument", args: [write] })),
  );
  socket.close();
  expect(await (await fetch(`http://127.0.0.1:${port}/sandbox/writes`)).json()).toEqual({ writes: 1 });
  expect((await start("--world", file)).host.options.world.documents.actors).toMatchObject([{ name: "Kept" }]);
});

test("a file that is not a world is refused and left alone", async () => {
  const file = path.join(folder, "notes.json");
  writeFileSync(file, "{}");
  await start("--world", file);
  expect([said, readFileSync(file, "utf8"), process.exitCode]).toEqual([
    [expect.stringContaining("not a saved world")],
    "{}",
    1,
  ]);
});

test("a busy port and a bad option each get a plain message", async () => {
  const { port } = await start();
  await start("--port", String(port));
  await start("--generation", "12");
  expect(said.slice(1)).toEqual([
    expect.stringContaining(`Port ${port} is already in use`),
    expect.stringContaining("from 13 to 14"),
  ]);
});

test("a pack is read without its lock and without a change (key layout of foundryvtt/foundryvtt-cli)", async () => {
  cpSync(TOY, folder, { recursive: true });
  writeFileSync(
    path.join(folder, "system.json"),
    JSON.stringify({ id: "toy", packs: [{ name: "box", type: "Actor", path: "box" }] }),
  );
  const database = new ClassicLevel<string, object>(path.join(folder, "box"), { valueEncoding: "json" });
  await database.put("!actors!a", { _id: "a", items: ["i"] });
  await database.put("!actors.items!a.i", { _id: "i" });
  const files = readdirSync(path.join(folder, "box"));
  expect((await loadSystem(folder)).packs["toy.box"]?.documents).toEqual([{ _id: "a", items: [{ _id: "i" }] }]);
  expect(readdirSync(path.join(folder, "box"))).toEqual(files);
  await database.close();
});
