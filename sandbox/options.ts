import { parseArgs } from "node:util";
import type { Generation } from "./common/protocol.ts";

export const USAGE = `Options:
  --port N             the port to listen on (default 30000; 0 takes a free one)
  --empty              start with users only
  --world FILE         load the world from this JSON file, and save it there
  --latency MS         delay each round trip
  --generation 13|14   the Foundry generation to stand in for (default 14)
  --no-privacy         make private folders fail silently
  --no-open            do not open a browser
  --help               show this list`;

export interface Options {
  port: number;
  latency: number;
  generation: Generation;
  world: string | undefined;
  empty: boolean;
  privacy: boolean;
  open: boolean;
  help: boolean;
}

function wholeNumber(name: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${name} takes a whole number from ${min} to ${max}, not "${text}".`);
}

export function parseOptions(args: string[]): Options {
  const flag = { type: "boolean", default: false } as const;
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "30000" },
      latency: { type: "string", default: "0" },
      generation: { type: "string", default: "14" },
      world: { type: "string" },
      empty: flag,
      help: flag,
      "no-privacy": flag,
      "no-open": flag,
    },
  });
  return {
    port: wholeNumber("port", values.port, 0, 65535),
    latency: wholeNumber("latency", values.latency, 0, 60000),
    generation: wholeNumber("generation", values.generation, 13, 14) as Generation,
    world: values.world,
    empty: values.empty,
    help: values.help,
    privacy: !values["no-privacy"],
    open: !values["no-open"],
  };
}
