// Others can write while the referee decides: a former referee whose write was on its way, or a GM who deletes a card.

/** Stops a task that may rest on an outdated view of the table. The referee starts it again. */
export class Interruption extends Error {}

let listener: (() => void) | undefined;

export function onDisturbance(heard: () => void): void {
  listener = heard;
}

/** Tells the referee, if that is this tab, that something must be put in order before its next write. */
export function disturb(): void {
  listener?.();
}
