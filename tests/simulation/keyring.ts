import { decrypt, type KeyPair } from "../../src/core/seal/cipher.ts";
import { unpadded } from "../../src/core/rules/secret.ts";
import type { Table } from "../support/table.ts";

/** Opens what the world has sealed, with the key files on the server, so that hidden draws are accounted for too. */
export class Keyring {
  readonly #known = new Map<string, any>();

  constructor(private readonly table: Table) {}

  /** The messages as whoever may see them reads them. */
  opened(messages: any[]): Promise<any[]> {
    return Promise.all(
      messages.map(async (message) => {
        const { system, _id } = message;
        if (!system.sealed) return message;
        const { state, steps } = await this.#open(system.sealed, `card ${_id}`);
        const whole = system.steps.map((step: any, index: number) => ({ ...step, ...steps[index] }));
        return { ...message, system: { ...system, ...state, steps: whole } };
      }),
    );
  }

  async faceDown(): Promise<[card: string, check: string][]> {
    const deck: any = this.table.world.documents.cards[0];
    const sealed = deck?.flags.soglia.faceDown?.sealed;
    const holders = sealed ? await this.#open(sealed, `effect Cards.${deck._id}`) : {};
    return Object.entries<string>(holders).filter(([, check]) => check);
  }

  async #open(sealed: string, context: string): Promise<any> {
    if (!this.#known.has(sealed)) {
      const body = sealed.slice(sealed.indexOf(".") + 1);
      const text = await Promise.any(this.#keys().map((key) => decrypt(key, body, context)));
      this.#known.set(sealed, JSON.parse(unpadded(text)));
    }
    return this.#known.get(sealed);
  }

  #keys(): KeyPair[] {
    const files = Object.entries(this.table.world.files).filter(([path]) => /soglia-keys\/.*\.json$/.test(path));
    return files.map(([, file]) => JSON.parse(Buffer.from(file as string, "base64").toString()));
  }
}
