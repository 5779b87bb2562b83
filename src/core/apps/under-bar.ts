/** With a list of waiting requests the bar is too tall to keep clear of. */
const TOP = { min: 64, max: 110 };

/** The `top` of a window that leaves the bar in view, even if that has two rows. */
export function underBar(): number {
  const bottom = document.getElementById("soglia-bar")?.getBoundingClientRect().bottom ?? 0;
  return Math.min(Math.max(TOP.min, Math.ceil(bottom) + 6), TOP.max);
}
