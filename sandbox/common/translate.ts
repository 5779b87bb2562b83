import italian from "./italian.json" with { type: "json" };

/** An English phrase of the sandbox's own controls. One that has no Italian does not compile. */
export type Phrase = keyof typeof italian;

export function translate(lang: string, phrase: Phrase, data: object = {}): string {
  return (lang === "it" ? italian[phrase] : phrase).replace(/\{(\w+)\}/g, (_, key: string) =>
    String(Reflect.get(data, key)),
  );
}
