const { foundry, Hooks, CONFIG, Roll, Actor, game } = globalThis;
const { fields } = foundry.data;
const { api, apps, sheets } = foundry.applications;

class Pawn extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["TOY.Pawn"];

  static defineSchema() {
    return {
      hp: new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, max: 10, initial: 5 }),
      rank: new fields.NumberField({ initial: 0 }),
      mood: new fields.StringField({ required: true, choices: ["calm", "angry"], initial: "calm" }),
      notes: new fields.HTMLField(),
      list: new fields.ArrayField(new fields.SchemaField({ x: new fields.NumberField({ initial: 0 }) })),
      purse: new fields.SchemaField({ coins: new fields.NumberField({ min: 0, max: 99, initial: 0 }) }),
      marks: new fields.TypedObjectField(new fields.NumberField()),
    };
  }

  static migrateData(source) {
    if ("health" in source) source.hp = source.health;
    return super.migrateData(source);
  }

  async _preUpdate(changes, options, user) {
    if (changes.system?.purse?.coins === 13) return false;
    if (changes.system?.purse?.coins === 7) changes.system.mood = "angry";
    return super._preUpdate(changes, options, user);
  }

  prepareDerivedData() {
    this.load = this.parent.items.size;
  }
}

class PawnSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static PARTS = { main: { template: "systems/toy/templates/pawn.hbs" } };
  static DEFAULT_OPTIONS = {
    classes: ["toy"],
    position: { width: 300 },
    form: { submitOnChange: true },
    actions: {
      hurt() {
        return this.actor.update({ "system.hp": this.actor.system.hp - 1 });
      },
    },
  };
}

class ToyRoll extends Roll {}

const toy = (globalThis.toy = { ToyRoll, stages: [], changes: [], presses: 0, lazy: () => import("./lazy.js") });

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.pawn = Pawn;
  CONFIG.Dice.rolls.push(ToyRoll);
  apps.DocumentSheetConfig.registerSheet(Actor, "toy", PawnSheet, { types: ["pawn"], makeDefault: true });
  const onChange = (value) => toy.changes.push(value);
  game.settings.register("toy", "level", { scope: "world", type: Number, default: 1, onChange });
  const editable = [{ key: "KeyP", modifiers: ["Shift"] }];
  game.keybindings.register("toy", "count", { name: "Count", editable, onDown: () => void toy.presses++ });
  toy.atInit = { level: game.settings.get("toy", "level"), user: game.user, text: game.i18n.localize("TOY.hello") };
});

for (const stage of ["init", "i18nInit", "setup", "ready"]) Hooks.once(stage, () => toy.stages.push(stage));
