import odds from "../fixtures/odds.json" with { type: "json" };

/** `{ "1,2": "3/4" }` as `[[1, 2, 0.75]]`. */
function rows(table) {
  return Object.entries(table).map(([key, fraction]) => {
    const [above, below = 1] = String(fraction).split("/").map(Number);
    return [...key.split(",").map(Number), above / below];
  });
}

export const WULFACH = rows(odds.wulfach.odds);
export const WITHOUT_DAILY = rows(odds.caos.withoutDailyCard);
export const WITH_DAILY = rows(odds.caos.withDailyCard);
