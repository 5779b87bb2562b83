import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { openTable, type Table } from "../support/table.ts";
import { checkDeck, checkTokens, checkXp } from "./accounts.ts";
import { checkAnswers, checkChronicle, checkClients } from "./agreement.ts";
import { checkMove, isOpenCheck, playCaos } from "./caos-play.ts";
import { Chance } from "./chance.ts";
import { Faults } from "./faults.ts";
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

class Simulation {
  readonly tally = new Tally();
  readonly #tabs: Tab[] = [];
  readonly #witness: Witness;
  readonly #faults: Faults;
  readonly #first: any;

  constructor(
    private readonly table: Table,
    private readonly chance: Chance,
  ) {
    prepare(table.world.documents, chance);
    this.#first = table.snapshot().documents;
    this.#witness = new Witness(table);
    this.#faults = new Faults(table, this.#tabs, chance, this.#witness, this.tally);
  }

  /** `drawn` is the user whose chat log is drawn, so that a card that cannot be shown is noticed too. */
  async run(drawn?: string): Promise<void> {
    for (const name of USERS) {
      const client = await this.table.join(name, { render: name === drawn, record: false });
      this.#tabs.push(new Tab(client));
    }
    await this.#recover();
    for (let step = 1; step <= STEPS_PER_SEED; step++) {
      await this.#step();
      if (step % STEPS_PER_CHECK === 0) await this.#check();
    }
    await this.#finishCards();
    await this.#check();
    this.tally.addLog(this.table.world.documents.messages);
    for (const { outcome } of this.#tabs.flatMap(({ asked }) => asked)) this.tally.add(`requests: ${outcome}`);
  }

  /** One user does something, or one fault strikes. The next step does not wait for the outcome. */
  async #step(): Promise<void> {
    const { chance } = this;
    this.#faults.active = true;
    let tab: Tab | undefined;
    do {
      await this.table.advance(chance.between(0, chance.happens(0.4) ? 30 : 900));
      for (const tab of this.#tabs) if (chance.happens(0.08)) this.#faults.mend(tab);
      tab = chance.pick(this.#tabs.filter((tab) => tab.isOpen && tab.waiting.length < 2));
    } while (!tab);
    if (chance.happens(0.08)) this.#faults.strike();
    else chance.pick([playWulfach, playCaos])(tab, chance);
    this.tally.add("steps");
  }

  /** The faults stop and everyone comes back. Tabs that were unharmed are not reloaded. */
  async #recover(): Promise<void> {
    this.#faults.active = false;
    const isBack = (tab: Tab) => tab.isOpen && !tab.stale && !tab.waiting.length;
    for (let calm = 0, waited = 0; calm < 15; waited++) {
      assert(waited < 120, "stuck: a request is never answered");
      for (const tab of this.#tabs) this.#faults.mend(tab);
      await this.table.advance(1000);
      calm = this.#tabs.every(isBack) ? calm + 1 : 0;
    }
  }

  /** No card is stuck: a GM plays every open one to its end. */
  async #finishCards(): Promise<void> {
    const [gm] = this.#tabs;
    const isOpen = (card: any) => isOpenCheck(card) || (card.type === "act" && card.system.phase !== "done");
    for (let refusals = 0, card; (card = gm.game.messages.find(isOpen));) {
      const move = card.type === "act" ? actMove(gm.game, card, this.chance) : checkMove(card, this.chance);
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
    const now = this.table.world.documents;
    const surprises = this.#tabs.flatMap(({ surprises }) => surprises);
    const [complaint] = [...this.#witness.complaints, ...this.table.errors, ...surprises];
    assert(!complaint, complaint);
    checkStepsAreWhole(this.#first, now);
    checkTokens(this.#first, now);
    checkXp(this.#first, now);
    checkDeck(now, this.#tabs.at(-1)!.game.soglia.caos.deck());
    checkClients(now, this.#tabs);
    checkAnswers(now, this.#tabs);
    checkChronicle(now, this.#witness.refusedPages);
  }
}

/** Plays one evening, and throws at the first broken promise. An odd seed runs on generation 13, an even one on 14. */
export async function simulate(seed: number, system?: string): Promise<Record<string, number>> {
  const random = new Chance(`world ${seed}`).next;
  const table = await openTable({ world: "ready", generation: seed % 2 ? 13 : 14, random, system });
  const simulation = new Simulation(table, new Chance(seed));
  await simulation.run(seed % 100 === 3 ? "Player 1" : undefined).finally(() => table.close());
  return simulation.tally.counts;
}
