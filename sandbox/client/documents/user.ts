import { hasPermission, isGM } from "../../common/access.ts";
import { USER_PERMISSIONS, USER_ROLES } from "../../common/constants.ts";
import type { Data } from "../../common/objects.ts";
import { ObjectField } from "../data/fields.ts";
import { game, session } from "../state.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { WorldCollection } from "./collections.ts";
import { ForeignField, named, number, optionalText, type Schema, text } from "./schema.ts";
import { UserTargets } from "./targets.ts";

type Role = keyof typeof USER_ROLES | number;

export class User extends ClientDocument {
  declare role: number;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  active = session.activeUsers.includes(this.id);
  readonly targets = new UserTargets();

  static override documentName = "User";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: named(),
      role: number(USER_ROLES.PLAYER),
      color: text({ initial: "#888888" }),
      avatar: optionalText(),
      character: new ForeignField((id) => game.actors.get(id)),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  override getUserLevel(user: User = game.user): number {
    return user === this ? 3 : 0;
  }

  /** A deleted user is logged out. Nobody else gets `userConnected` for it. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isSelf) session.logOut();
  }

  hasRole(role: Role, { exact = false }: { exact?: boolean } = {}): boolean {
    const level = typeof role === "string" ? USER_ROLES[role] : role;
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission: string): boolean {
    return hasPermission(
      this._source,
      permission,
      game.settings.get("core", "permissions") as Record<string, number[]>,
    );
  }

  can(action: string): boolean {
    return action in USER_PERMISSIONS ? this.hasPermission(action) : this.hasRole(action as Role);
  }

  async assignHotbarMacro(
    macro: ClientDocument | null,
    slot?: number | string,
    { fromSlot }: Data = {},
  ): Promise<unknown> {
    const free = Array.from({ length: 50 }, (_, index) => index + 1).find((at) => !this.hotbar[at]);
    const chosen = String(slot ?? free);
    const kept = Object.entries(this.hotbar).filter(([at]) => at !== chosen && at !== String(fromSlot));
    const hotbar = Object.fromEntries(macro ? [...kept, [chosen, macro.id]] : kept);
    return this.update({ hotbar }, { diff: false, recursive: false });
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}
