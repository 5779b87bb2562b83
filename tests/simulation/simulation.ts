import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { DIST } from "../../sandbox/server/system.ts";
import { openTable, type Table } from "../support/table.ts";
import { checkDeck, checkFaceDown, checkTokens, checkXp } from "./accounts.ts";
import { checkAnswers, checkChronicle, checkClients } from "./agreement.ts";
import { checkMove, isOpenCheck, playCaos } from "./caos-play.ts";
import { Chance } from "./chance.ts";
import { Faults } from "./faults.ts";
import { opened, withPlainCipher } from "./plain-cipher.ts";
import { checkStepsAreWhole } from "./replay.ts";
import { Tab } from "./tab.ts";
import { STEPS_PER_SEED, Tally } from "./tally.ts";
import { Witness } from "./witness.ts";
import { actMove, playWulfach } from "./wulfach-play.ts";

// Each page has its own copy of the code, and none lives long enough to repay optimising it.
setFlagsFromString("--no-opt");

const STEPS_PER_CHECK = 100;
const USERS = ["Gamemaster", "Gamemaster", "Assistant", "Player 1", "Player 2", "Player 3", "Player 4"];

/** The ready table, with small pools and some tokens, so that sacrifices come early. */
function prepare({ actors }: any, chance: Chance): void {
  for (const { type, system, items } of actors) {
    if (type === "hero") Object.assign(system, { xp: 2, dead: false, pf: { value: 60, max: 60 } });
    if (type !== "villager") continue;
    Object.assign(system, { fear: 2, lycanthropy: 3, innocence: 4, reserve: 2 });
    for (const slip of items) slip.system.tokens = chance.between(0, 5);
  }
}

/** What a GM is told when a late write has left something that the referee cannot put right. */
const REPORT = /Check the sheet|Check the last moves/;

/** An evening whose books no longer balance for an accepted reason. The seed goes on at a new table. */
class Excused extends Error {}

const isOpenCard = (card: any) =>
  card.system.steps.at(-1).type !== "abandon" &&
  (isOpenCheck(card) || (["act", "conflict"].includes(card.type) && card.system.phase !== "done"));

class Evening {
  readonly #tabs: Tab[] = [];
  readonly #witness: Witness;
  readonly #faults: Faults;
  readonly #first: any;

  constructor(
    private readonly table: Table,
    private readonly chance: Chance,
    private readonly tally: Tally,
  ) {
    prepare(table.world.documents, chance);
    this.#first = table.snapshot().documents;
    this.#witness = new Witness(table);
    this.#faults = new Faults(table, this.#tabs, chance, this.#witness, tally);
  }

  /** `drawn` is the user whose chat log is drawn, so that a card that cannot be shown is noticed too. */
  async run(drawn?: string): Promise<void> {
    for (const name of USERS) {
      const clockSkew = this.chance.happens(0.2) ? this.chance.between(-300_000, 300_000) : 0;
      // The stage would take much of the time, like the bar.
      const before = name === drawn ? undefined : (page: any) => page.localStorage.setItem("soglia.stage", '"never"');
      const client = await this.table.join(name, { render: name === drawn, record: false, clockSkew, before });
      this.#tabs.push(new Tab(client, `${name}#${this.#tabs.length}`));
    }
    await this.#recover();
    try {
      while ((this.tally.counts.steps ?? 0) < STEPS_PER_SEED) {
        await this.#step();
        if (this.tally.counts.steps % STEPS_PER_CHECK === 0) await this.#check();
      }
      await this.#finishCards();
      await this.#check();
    } finally {
      this.tally.addLog(this.#witness.log);
      this.tally.add("late writes", this.#witness.lateWrites);
      this.tally.add("requests: stored", this.#witness.stored.size);
      for (const { outcome } of this.#tabs.flatMap(({ asked }) => asked)) this.tally.add(`requests: ${outcome}`);
    }
  }

  /** One user does something, or one fault strikes. The next step does not wait for the outcome. */
  async #step(): Promise<void> {
    const { chance } = this;
    this.#faults.active = true;
    let tab: Tab | undefined;
    do {
      await this.table.advance(chance.between(0, chance.happens(0.4) ? 30 : 900));
      this.#faults.wakeSleepers();
      for (const tab of this.#tabs) if (chance.happens(0.08)) this.#faults.mend(tab);
      tab = chance.pick(this.#tabs.filter((tab) => tab.isAwake && tab.waiting.length < 2));
    } while (!tab);
    if (chance.happens(0.06)) this.#faults.strike();
    else if (tab.stored.length && chance.happens(0.2)) tab.withdraw(chance.pick(tab.stored));
    else chance.pick([playWulfach, playCaos])(tab, chance);
    this.tally.add("steps");
  }

  /** The faults run their course and everyone comes back. Tabs that were unharmed are not reloaded. */
  async #recover(): Promise<void> {
    const isBack = (tab: Tab) => tab.isAwake && !tab.stale && !tab.waiting.length && !tab.stored.length;
    const overAt = Math.max(this.#faults.cease(), this.table.now);
    for (let calm = 0; calm < 8;) {
      const stuck = this.#tabs.find((tab) => !isBack(tab));
      assert(this.table.now < overAt + 180_000, `stuck: a request of ${stuck?.name} is never answered`);
      this.#faults.wakeSleepers();
      for (const tab of this.#tabs) this.#faults.mend(tab);
      await this.table.advance(1000);
      calm = this.table.now > overAt && this.#tabs.every(isBack) ? calm + 1 : 0;
    }
  }

  /** No card is stuck: a GM plays every open one to its end. */
  async #finishCards(): Promise<void> {
    const [gm] = this.#tabs;
    for (let refusals = 0, card; (card = gm.game.messages.find(isOpenCard));) {
      const moves = { act: () => actMove(gm.game, card, this.chance), check: () => checkMove(card, this.chance) };
      const move = moves[card.type]?.() ?? { type: "settle" };
      const reason = gm.asked.at(-1)?.reason;
      gm.move(card, reason === "noUses" ? { type: "withdraw" } : move);
      await this.table.advance(1500);
      if (gm.asked.at(-1)!.outcome === "made") continue;
      assert(++refusals < 20, `stuck: card ${card.id} refuses ${move.type} with ${reason}`);
      await this.#recover();
    }
  }

  async #check(): Promise<void> {
    await this.#recover();
    const witness = this.#witness;
    const stored = this.table.world.documents;
    const now = { ...stored, messages: witness.log.map((card) => ({ ...card, system: opened(card.system) })) };
    const surprises = this.#tabs.flatMap(({ surprises }) => surprises);
    const [complaint] = [...witness.complaints, ...this.table.errors, ...surprises];
    assert(!complaint, complaint);
    checkClients(stored, this.#tabs);
    checkAnswers(now, this.#tabs, witness);
    const isInChat = (card: any) => stored.messages.some(({ _id }) => _id === card._id);
    for (const card of now.messages.filter(isOpenCard)) assert(isInChat(card), `lost card: ${card._id} was deleted`);
    checkDeck(now, this.#tabs.at(-1)!.game.soglia.caos.deck());
    checkFaceDown(now);
    checkChronicle({ ...now, messages: now.messages.filter(isInChat) }, witness.refusedPages);
    try {
      checkStepsAreWhole(this.#first, now);
      checkTokens(this.#first, now);
      checkXp(this.#first, now);
    } catch (error) {
      const excuse = this.#excuse();
      throw excuse ? new Excused(excuse) : error;
    }
  }

  #excuse(): string | undefined {
    this.#witness.noticeSelfHarm();
    if (this.#witness.sawSelfHarm) return "a player's edit of their own character";
    const isTold = this.#tabs.some(({ client }) => client.notifications.some(({ message }) => REPORT.test(message)));
    return isTold && this.#witness.lateWrites ? "a late write, reported to the GM" : undefined;
  }
}

/** Plays one seed, and throws at the first broken promise. An odd seed runs on generation 13, an even one on 14. */
export async function simulate(seed: number, build = DIST): Promise<Record<string, number>> {
  const system = withPlainCipher(build);
  const [random, chance, tally] = [new Chance(`world ${seed}`).next, new Chance(seed), new Tally()];
  while ((tally.counts.steps ?? 0) < STEPS_PER_SEED) {
    const table = await openTable({ world: "ready", generation: seed % 2 ? 13 : 14, random, system });
    try {
      await new Evening(table, chance, tally).run(seed % 100 === 3 ? "Player 1" : undefined);
    } catch (error) {
      if (!(error instanceof Excused)) throw error;
      tally.add(`evenings ended by ${error.message}`);
    } finally {
      table.close();
    }
  }
  return tally.counts;
}
