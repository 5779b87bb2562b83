// Makes pages that stand alone. This folder loads on demand, so it imports only types from outside itself.

export { Binding } from "./binding.ts";
export { type PaperSheet, printSheet } from "./printing.ts";
