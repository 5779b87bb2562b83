let region: HTMLElement | undefined;

/** A live region must be in the page before its text changes. */
export function addLiveRegion(): void {
  region = document.createElement("div");
  region.className = "soglia-live";
  region.setAttribute("role", "status");
  region.setAttribute("aria-live", "polite");
  document.body.append(region);
}

/** Tells a screen reader what just happened. */
export function announce(text: string): void {
  region?.replaceChildren(text);
}
