/** @import { Match } from "../net/types.js" */
import { html, nothing } from "../lit.js";
import { longDuration, words } from "../text/words.js";

const TICK_MILLIS = 200;
const URGENT_SECONDS = 5;

/**
 * When each match arrived, by this device's clock, which need not agree with the server's. The key is its seats, which
 * the previews of a draft share with it.
 * @type {WeakMap<Match["seats"], number>}
 */
const arrivals = new WeakMap();

/**
 * Starts the countdowns of a match that has just arrived.
 * @param {Match} match
 */
export function startClock(match) {
  arrivals.set(match.seats, Date.now());
}

/** The time that is left. It ticks by itself, so the board is not redrawn for it. */
class Countdown extends HTMLElement {
  millisLeft = 0;
  /** When it began to run, or 0 if it stands. */
  since = 0;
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
    const left = Math.max(0, this.millisLeft - (this.since ? Date.now() - this.since : 0)) / 1000;
    this.textContent = clock(
      Math.min(Math.ceil(left), this.matches(".clock") ? Infinity : this.seconds),
      this.matches(".clock"),
    );
    this.style.setProperty("--share", String(left / this.seconds));
    // A timer that is held has more left than its whole length.
    this.classList.toggle("held", left > this.seconds);
    this.classList.toggle("urgent", left <= Math.min(URGENT_SECONDS, this.seconds / 2));
  }
}
customElements.define("parlour-countdown", Countdown);

/** @type {(seconds: number, withMinutes: boolean) => string} */
function clock(seconds, withMinutes) {
  if (seconds >= 3600) return longDuration(seconds);
  return seconds > 60 || withMinutes
    ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
    : String(seconds);
}

/** @param {Match} match */
export const countdown = (match) =>
  arrivals.has(match.seats) && match.millisLeft !== null
    ? html`<parlour-countdown
        role="timer"
        aria-label=${words.timeLeft}
        .millisLeft=${match.millisLeft}
        .since=${arrivals.get(match.seats)}
        .seconds=${match.timer}
      ></parlour-countdown>`
    : nothing;

/** @type {(match: Match, seat: number) => import("../lit.js").Markup} A person's clock, in a live match that has them. */
export function seatClock(match, seat) {
  const { clock } = match.seats[seat];
  return clock
    ? html`<parlour-countdown
        class="clock ${clock.running ? "running" : ""}"
        role="timer"
        aria-label=${words.timeLeft}
        .millisLeft=${clock.millisLeft}
        .since=${clock.running ? (arrivals.get(match.seats) ?? 0) : 0}
        .seconds=${match.clock?.seconds}
      ></parlour-countdown>`
    : nothing;
}
