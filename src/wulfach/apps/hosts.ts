// Foundry keeps a user's choice of sheet by the name of its class.

import { ActorHost, ItemHost } from "../../core/apps/hosts.ts";
import type { Screen } from "../../core/apps/screen.ts";

export class VillagerSheet extends ActorHost {
  static override DEFAULT_OPTIONS = { classes: ["wulfach"], position: { width: 800, height: 850 } };

  override async load(): Promise<Screen> {
    return new (await import("../windows.ts")).VillagerScreen(this);
  }
}

export class InnocenceSheet extends ItemHost {
  static override DEFAULT_OPTIONS = { classes: ["wulfach"], position: { width: 480, height: 460 } };

  override async load(): Promise<Screen> {
    return new (await import("../windows.ts")).InnocenceScreen(this);
  }
}
