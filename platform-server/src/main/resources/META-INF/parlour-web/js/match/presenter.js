/** @import { Match } from "../net/types.js" */
import { whenReleased } from "../input/pointer.js";
import { animate } from "../scene/motion.js";
import { announce } from "../ui/messages.js";
import { endOfLog, linesAfter } from "./history.js";

/** A screen that is further behind than this skips ahead. */
const LONGEST_BACKLOG = 3;

/** Shows one state of a match after another, and lets each one's movement end before the next begins. */
export class Presenter {
  /** @type {Match | undefined} */
  #shown;
  /** @type {Match[]} */
  #backlog = [];
  /** @type {Animation[]} */
  #moving = [];
  /** @type {Promise<void> | undefined} */
  #running;
  #root;
  #draw;

  /**
   * @param {() => HTMLElement} root
   * @param {(match: Match) => void} draw
   */
  constructor(root, draw) {
    this.#root = root;
    this.#draw = draw;
  }

  /**
   * @param {Match} match
   * @returns {Promise<void>} settles when everything has come to rest
   */
  show(match) {
    this.#backlog = [...this.#backlog, match].slice(-LONGEST_BACKLOG);
    this.#moving.forEach((animation) => animation.updatePlaybackRate(1 + this.#backlog.length / 2));
    return (this.#running ??= this.#run());
  }

  /** Ends all movement at once, for a player who does not want to wait. */
  hurry() {
    this.#moving.forEach((animation) => animation.finish());
  }

  /** Forgets every state so far. */
  drop() {
    this.#backlog = [];
    this.#shown = undefined;
    this.hurry();
  }

  async #run() {
    try {
      while (this.#backlog.length) {
        // What is pressed stays until it is released, so that the click goes to the question that it was meant for.
        await new Promise((resolve) => whenReleased(this, () => resolve(undefined)));
        const [before, match] = [this.#shown, this.#backlog.shift()];
        if (!match) return;
        this.#draw((this.#shown = match));
        if (before) announce(news(before, match));
        this.#moving = before?.rewinds === match.rewinds ? animate(this.#root(), before, match) : [];
        await Promise.allSettled(this.#moving.map((animation) => animation.finished));
      }
    } finally {
      this.#running = undefined;
    }
  }
}

/** @type {(before: Match, after: Match) => string[]} */
function news(before, after) {
  const lines = linesAfter(after, endOfLog(before));
  const asked =
    after.prompt !== before.prompt || (after.legal.length > 0 && !after.optional && after.decision !== before.decision);
  return asked && after.prompt ? [...lines, after.prompt] : lines;
}
