/** @import { Match } from "../net/types.js" */
/** @import { Position } from "./history.js" */
import { storage } from "../net/storage.js";
import { endOfLog, linesAfter } from "./history.js";

/** @typedef {Position & {at: number}} Seen How far the log went when it was last in sight, and when that was. */

/** After a shorter time away, the log's last lines say enough. */
const AWAY_MILLIS = 5 * 60_000;

/** What has happened in a match since its player last looked. */
export class Recap {
  /** @type {Seen | undefined} From before they were away, until they have read the news. */
  #since;
  /** @type {Match | undefined} */
  #match;
  #key;

  /**
   * @param {string} id
   * @param {() => void} returned is called when the page is in sight again
   * @param {AbortSignal} signal
   */
  constructor(id, returned, signal) {
    this.#key = `seen.${id}`;
    this.#comeBack();
    const changed = () => {
      if (document.hidden) return this.#note();
      this.#comeBack();
      returned();
    };
    document.addEventListener("visibilitychange", changed, { signal });
    signal.addEventListener("abort", () => document.hidden || this.#note());
  }

  /** @param {Match} match as somebody with a seat is shown it */
  follow(match) {
    this.#match = match;
    if (document.hidden) return;
    this.#note();
    if (!this.lines(match).length) this.dismiss();
  }

  /** @param {Match} match */
  lines(match) {
    return this.#since ? linesAfter(match, this.#since) : [];
  }

  dismiss() {
    this.#since = undefined;
  }

  #comeBack() {
    /** @type {Seen | undefined} */
    const last = storage.get(this.#key);
    if (last && Date.now() - last.at > AWAY_MILLIS) this.#since ??= last;
  }

  #note() {
    if (this.#match) storage.set(this.#key, { ...endOfLog(this.#match), at: Date.now() });
  }
}
