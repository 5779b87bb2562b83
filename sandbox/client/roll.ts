import { type Data, deepClone } from "../common/objects.ts";
import { CONFIG } from "./state.ts";
import { notImplemented } from "./strict.ts";

interface Result {
  result: number;
  active: boolean;
  discarded?: boolean;
}

interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
}

export class Die {
  number = 1;
  faces = 6;
  modifiers: string[] = [];
  results: Result[] = [];
  options: Data = {};

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options = {} }: Partial<Die> = {}) {
    Object.assign(this, deepClone({ number, faces, modifiers, results, options }));
  }

  get formula(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  /** Foundry's mapping is inverted: 0 gives the highest face. */
  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  _roll({ minimize, maximize }: Evaluation): void {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const face = () => (minimize ? 1 : maximize ? this.faces : this.mapRandomFace(CONFIG.Dice.randomUniform()));
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    for (const modifier of this.modifiers) {
      const ranked = this.results.toSorted((a, b) =>
        modifier.startsWith("kl") ? a.result - b.result : b.result - a.result,
      );
      for (const result of ranked.slice(Number(modifier.slice(2) || 1)))
        Object.assign(result, { active: false, discarded: true });
    }
  }

  toJSON(): Data {
    const { options, number, faces, modifiers, results } = this;
    return deepClone({
      class: "Die",
      options,
      evaluated: results.length === number,
      number,
      faces,
      modifiers,
      results,
    });
  }
}

/** One group of dice, such as `3d6` or `2d20kh`. */
export class Roll {
  terms: Die[];
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    const [, number, faces, keep] = /^(\d*)d(\d+)(k[hl]\d*)?$/.exec(formula.trim()) ?? [];
    if (!faces) throw new Error(notImplemented(`dice formula "${formula}"`));
    this.terms = [new Die({ number: Number(number || 1), faces: Number(faces), modifiers: keep ? [keep] : [] })];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  /** The class is found by its name, and nothing but the formula, the terms, the total and `options` comes back. */
  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = new Class(data.formula as string, {}, deepClone(data.options as Data));
    roll.terms = (data.terms as Die[]).map((term) => new Die(term));
    return Object.assign(roll, { _evaluated: data.evaluated ?? true, _total: data.total });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join(" + ");
  }

  get dice(): Die[] {
    return [...this.terms];
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    await Promise.resolve();
    for (const term of this.terms) term._roll(options);
    this._total = this.terms.reduce((sum, term) => sum + term.total, 0);
    return this;
  }

  roll(options?: Evaluation): Promise<this> {
    return this.evaluate(options);
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}
