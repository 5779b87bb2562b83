// What a user reads in an element.

const all = (root, selector) => [...(root?.querySelectorAll(selector) ?? [])];

export const text = (root) => root.textContent.replace(/\s+/g, " ").trim();

/** The names of the playing cards shown. */
export const faces = (root) => all(root, '[role="img"]:has(img)').map((face) => face.getAttribute("aria-label"));

export const buttons = (root) => [
  ...new Set(all(root, "[data-action]:not(:disabled, .s-keep)").map(({ dataset }) => dataset.action)),
];

/** The arithmetic, line by line. */
export const sums = (root) => all(root, "dt").map((term) => `${text(term)} ${text(term.nextElementSibling)}`);

/** The chance on each difficulty's button, from Easy up. */
export const chances = (root) =>
  [8, 12, 16, 20, 25].map((threshold) => {
    const parts = all(root.querySelector(`button[data-arg="${threshold}"]`), "*").map(text);
    return parts.findLast((part) => part.endsWith("%"));
  });

/** A share as the system prints it. */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** The chance that a score reaches each difficulty, counted card by card over a pile. */
export function counted(pile, score) {
  const worth = (code) => ({ A: Infinity, J: 11, Q: 12, K: 13, j: 13 })[code[0]] ?? parseInt(code);
  return [8, 12, 16, 20, 25].map((goal) =>
    percent(pile.filter((code) => worth(code) + score >= goal).length / pile.length),
  );
}
