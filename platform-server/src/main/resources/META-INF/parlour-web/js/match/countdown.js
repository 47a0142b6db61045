/** @import { Match } from "../net/types.js" */
import { html, nothing } from "../lit.js";
import { duration, words } from "../text/words.js";

const TICK_MILLIS = 200;
const URGENT_SECONDS = 5;

/** @type {WeakMap<Match, number>} By this device's clock, which need not agree with the server's. */
const deadlines = new WeakMap();

/**
 * Starts the clock of a match that has just arrived.
 * @param {Match} match
 */
export function startClock(match) {
  if (typeof match.millisLeft === "number") deadlines.set(match, Date.now() + match.millisLeft);
}

/** A ring that empties round the time that is left. It ticks by itself, so the board is not redrawn for it. */
class Countdown extends HTMLElement {
  deadline = 0;
  seconds = 1;
  #timer = 0;

  connectedCallback() {
    this.#tick();
    this.#timer = window.setInterval(() => this.#tick(), TICK_MILLIS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #tick() {
    const left = Math.max(0, this.deadline - Date.now()) / 1000;
    this.textContent = clock(Math.ceil(left));
    this.style.setProperty("--share", String(left / this.seconds));
    this.classList.toggle("urgent", left <= Math.min(URGENT_SECONDS, this.seconds / 2));
  }
}
customElements.define("parlour-countdown", Countdown);

/** @param {number} seconds */
function clock(seconds) {
  if (seconds >= 3600) return duration(seconds);
  return seconds > 60 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : String(seconds);
}

/** @param {Match} match */
export const countdown = (match) =>
  deadlines.has(match)
    ? html`<parlour-countdown
        role="timer"
        aria-label=${words.timeLeft}
        .deadline=${deadlines.get(match)}
        .seconds=${match.timer}
      ></parlour-countdown>`
    : nothing;
