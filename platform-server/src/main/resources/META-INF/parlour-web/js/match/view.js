/** @import { Match } from "../net/types.js" */
/** @import { Stage } from "../scene/types.js" */
/** @import { Surroundings } from "./layout.js" */
/** @import { Markup } from "../lit.js" */
import { whenReleased } from "../input/pointer.js";
import { allowDragging } from "../scene/drag.js";
import { words } from "../text/words.js";
import { confirmDialog } from "../ui/dialog.js";
import { clearScreen, draw } from "../ui/screen.js";
import { Choice } from "./choice.js";
import { drawMatch, drawTable } from "./layout.js";
import { Presenter } from "./presenter.js";

/**
 * @typedef {object} Owner
 * @property {(stage: Stage) => Surroundings | {page: Markup}} around all but the table, or a page that has none
 * @property {(asked: Match, move: string) => Promise<unknown>} [play]
 * @property {(match: Match) => void} [showing] is told of each state just before it is drawn
 */

/** A match on the screen, live, replayed or in a playtest: its states one after another, and the choosing of moves. */
export class MatchView {
  /** @type {Stage | undefined} */
  #stage;
  #busy = false;
  /** @type {string | null} The last decision that was answered from here. */
  #answered = null;
  /** How often a question has gone unanswered, to a timer or another tab. A click aimed at it must not answer the next. */
  #withdrawn = 0;
  #presenter = new Presenter(
    () => this.#root,
    (match) => this.#present(match),
  );
  /** @type {Match | undefined} */
  #latest;
  #root;
  #owner;
  #signal;

  /**
   * @param {HTMLElement} root
   * @param {Owner} owner
   * @param {AbortSignal} signal
   */
  constructor(root, owner, signal) {
    this.#root = root;
    this.#owner = owner;
    this.#signal = signal;
    allowDragging(() => this.#stage && drawTable(this.#root, this.#stage), signal);
    const cancel = () => document.querySelector("dialog") || this.#stage?.choice.cancel();
    addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), { signal });
  }

  /**
   * @param {Match} match
   * @returns {Promise<void>} settles when everything has come to rest
   */
  show(match) {
    if (this.#signal.aborted) return Promise.resolve();
    const before = this.#latest;
    this.#latest = match;
    // Nothing that one player saw is left for the next, and this waits for no animation or finger.
    const newViewer = before && (match.secrets || before.secrets) && match.you !== before.you;
    // Nor does anything of the waiting room outlast it.
    if (before?.status === "waiting" ? match.status !== "waiting" : newViewer) {
      this.#presenter.drop();
      this.#stage = undefined;
      this.#root = clearScreen();
    }
    return this.#presenter.show(match);
  }

  /** Ends all movement at once, for a player who does not want to wait. */
  hurry() {
    this.#presenter.hurry();
  }

  /**
   * Ignores further moves until the server has answered this request.
   * @param {() => Promise<unknown> | undefined} request
   */
  async whileBusy(request) {
    if (this.#busy) return;
    this.#busy = true;
    this.hurry();
    this.draw();
    try {
      await request();
    } finally {
      this.#busy = false;
      this.draw();
    }
  }

  draw() {
    whenReleased(this, () => {
      const stage = this.#stage;
      if (!stage || this.#signal.aborted) return;
      const around = this.#owner.around(stage);
      if ("page" in around) return draw(this.#root, () => around.page);
      drawMatch(this.#root, stage, { ...around, busy: this.#busy, scope: this.#withdrawn });
    });
  }

  /** @param {Match} match */
  #present(match) {
    const before = this.#stage;
    const decision = before?.match.decision;
    if (decision && decision !== match.decision && decision !== this.#answered) this.#withdrawn++;
    const choice = before?.choice.follows(match)
      ? before.choice
      : new Choice(
          match,
          (move) => this.#play(match, move),
          () => this.draw(),
        );
    this.#stage = { match, choice };
    this.#owner.showing?.(match);
    this.draw();
  }

  /** @type {(asked: Match, move: string) => unknown} */
  #play(asked, move) {
    const send = () =>
      this.whileBusy(() => {
        this.#answered = asked.decision;
        return this.#owner.play?.(asked, move);
      });
    return asked.confirm.includes(move) ? confirmDialog(asked.labels[move], words.areYouSure, send) : send();
  }
}
