/** @import { Match } from "../net/types.js" */
import { storage } from "../net/storage.js";

/** @typedef {{step: number, line: number, at: number}} Look The last step and the table's last line that were in sight, and when. */

/** After a shorter time away, the log's last lines say enough. */
const AWAY_MILLIS = 5 * 60_000;

/** What has happened in a match since its player last looked. */
export class Recap {
  /** @type {Look | undefined} From before they were away, until they have read the news. */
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
  lines({ events }) {
    const since = this.#since;
    if (!since) return [];
    return events.filter(({ step, line }) => (line ? line > since.line : step > since.step)).map(({ text }) => text);
  }

  dismiss() {
    this.#since = undefined;
  }

  #comeBack() {
    /** @type {Look | undefined} */
    const last = storage.get(this.#key);
    if (last && Date.now() - last.at > AWAY_MILLIS) this.#since ??= last;
  }

  #note() {
    if (!this.#match) return;
    const line = Math.max(0, ...this.#match.events.map((event) => event.line ?? 0));
    storage.set(this.#key, { step: this.#match.step, line, at: Date.now() });
  }
}
