// Lets the server know that the people at this screen are still here.

/** @import { Match } from "../net/types.js" */
import { api, unlessStale } from "../net/api.js";
import { seatOf } from "./seats.js";

/** Also how soon others are seen to be absent, since no event tells of that. */
const MOST_SECONDS_BETWEEN_VISITS = 15;

/**
 * Keeps seats from being absent while the page is in sight.
 * @param {Match} match
 * @param {() => string[]} tokens of the seats that `refresh` does not speak for
 * @param {() => unknown} refresh also reports any failure
 * @param {AbortSignal} signal
 */
export function stayPresent({ id, absentAfter }, tokens, refresh, signal) {
  const visit = () =>
    document.hidden || Promise.allSettled(tokens().map((token) => api.match(id, token))).then(refresh);
  const timer = setInterval(visit, Math.min(MOST_SECONDS_BETWEEN_VISITS, absentAfter / 3) * 1000);
  document.addEventListener("visibilitychange", visit, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Takes back the seats that were given to bots while their people were away.
 * @type {(match: Match, seats: Map<string, string>) => Promise<unknown>[]}
 */
export const takeSeatsBack = (match, seats) =>
  [...seats]
    .filter(([name]) => seatOf(match, name)?.state === "replaced")
    .map(([, token]) => unlessStale(api.act(match.id, token, "return", {})));
