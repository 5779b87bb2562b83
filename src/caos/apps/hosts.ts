// Foundry keeps a user's choice of sheet by the name of its class.

import { ActorHost, CardsHost, ItemHost } from "../../core/apps/hosts.ts";
import type { Screen } from "../../core/apps/screen.ts";

export class HeroSheet extends ActorHost {
  static override DEFAULT_OPTIONS = { classes: ["caos"], position: { width: 660, height: 620 } };

  override async load(): Promise<Screen> {
    return new (await import("../windows.ts")).HeroScreen(this);
  }
}

export class NpcSheet extends ActorHost {
  static override DEFAULT_OPTIONS = { classes: ["caos"], position: { width: 620, height: 560 } };

  override async load(): Promise<Screen> {
    return new (await import("../windows.ts")).NpcScreen(this);
  }
}

export class PowerSheet extends ItemHost {
  static override DEFAULT_OPTIONS = { classes: ["caos"], position: { width: 480, height: 560 } };

  override async load(): Promise<Screen> {
    return new (await import("../windows.ts")).PowerScreen(this);
  }
}

export class DeckSheet extends CardsHost {
  static override DEFAULT_OPTIONS = { classes: ["caos"], position: { width: 520 } };

  override async load(): Promise<Screen> {
    return new (await import("../windows.ts")).DeckScreen(this);
  }
}
