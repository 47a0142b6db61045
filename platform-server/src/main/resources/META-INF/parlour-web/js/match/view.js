/** @import { Match } from "../net/types.js" */
/** @import { Stage } from "../scene/types.js" */
/** @import { Surroundings } from "./layout.js" */
/** @import { Picks } from "./picks.js" */
/** @import { Markup } from "../lit.js" */
import { whenReleased } from "../input/pointer.js";
import { ApiError } from "../net/api.js";
import { allowDragging } from "../scene/drag.js";
import { words } from "../text/words.js";
import { confirmDialog } from "../ui/dialog.js";
import { announce } from "../ui/messages.js";
import { clearScreen, draw } from "../ui/screen.js";
import { Choice } from "./choice.js";
import { Draft, wholeText } from "./draft.js";
import { isComposing, keepFormInSight } from "./fields.js";
import { drawMatch, drawTable } from "./layout.js";
import { Presenter } from "./presenter.js";

/**
 * @typedef {object} Owner
 * @property {(stage: Stage) => Surroundings | {page: Markup}} around all but the table, or a page that has none
 * @property {(asked: Match, move: string) => Promise<unknown>} [play]
 * @property {(asked: Match, move: string, dropped?: AbortSignal) => Promise<Match>} [preview]
 * @property {(match: Match) => void} [showing] is told of each state just before it is drawn
 */

/** A match on the screen, live, replayed or in a playtest: its states one after another, and the choosing of moves. */
export class MatchView {
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Draft | undefined} Of the decision on the screen. It has no parts until one is tried. */
  #draft;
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
    keepFormInSight(signal);
    addEventListener("keydown", (event) => this.#escape(event), { signal });
    signal.addEventListener("abort", () => this.#draft?.drop());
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
    // The screen is also cleared when the waiting room closes.
    if (before?.status === "waiting" ? match.status !== "waiting" : newViewer) {
      this.#presenter.drop();
      this.#draft?.drop();
      this.#stage = this.#draft = undefined;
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
    const decision = this.#stage?.match.decision;
    if (decision && decision !== match.decision && decision !== this.#answered) this.#withdrawn++;
    if (!this.#draft?.follows(match)) {
      this.#draft?.drop();
      this.#draft = new Draft(match, {
        preview: (asked, text, dropped) => this.#preview(asked, text, dropped),
        completed: (text, label) => confirmDialog(label, words.cannotBeTried, () => this.#send(match, text)),
        wouldDrop: (parts, proceed) => confirmDialog(words.changeDraft, words.dropsParts(parts), proceed),
        // What is pressed or dragged keeps its choice until it is let go.
        changed: () => whenReleased(Draft, () => this.#restage()),
      });
    }
    this.#owner.showing?.(match);
    this.#restage();
  }

  /** Draws the match, or the preview of its draft, and keeps what it can of the choice that was being made. */
  #restage() {
    const [before, draft] = [this.#stage, this.#draft];
    if (!draft) return;
    const { match } = draft;
    let choice = before?.choice;
    if (choice?.draft !== draft || !choice.follows(match)) {
      /** @type {(move: string, picks?: Picks) => unknown} */
      const play = (move, picks) => this.#play(match, draft, move, picks);
      choice = new Choice(match, play, () => this.draw(), draft);
      if (before) choice.inherit(before.choice);
    }
    if (match.draft && match.draft.text !== before?.match.draft?.text)
      announce([words.notPlayedYet, ...match.draft.lines, match.prompt ?? ""]);
    this.#stage = { match, choice };
    this.draw();
  }

  /** @type {(asked: Match, draft: Draft, move: string, picks?: Picks) => unknown} */
  #play(asked, draft, move, picks) {
    // Only what is on the screen can be confirmed.
    if (draft.pending || asked.draft?.text !== draft.match.draft?.text) return undefined;
    const text = wholeText(asked, move);
    const send = () => (picks ? this.#submit(asked, draft, text, picks) : this.#send(asked, text));
    return asked.confirm.includes(move) ? confirmDialog(asked.labels[move], words.areYouSure, send) : send();
  }

  /** @type {(asked: Match, text: string) => Promise<void>} */
  #send(asked, text) {
    return this.whileBusy(() => this.#answer(asked, text));
  }

  /**
   * What a form builds may be a whole move or a part, and only the server knows which.
   * @type {(asked: Match, draft: Draft, text: string, picks: Picks) => Promise<void>}
   */
  #submit(asked, draft, text, picks) {
    return this.whileBusy(async () => {
      try {
        const preview = await this.#preview(asked, text);
        picks.refusal = "";
        await (preview.draft?.complete ? this.#answer(asked, text) : draft.add(preview));
      } catch (error) {
        if (!(error instanceof ApiError && error.answer.code === "illegal" && draft === this.#draft)) throw error;
        picks.refusal = error.message;
      }
    });
  }

  /** @type {(asked: Match, text: string) => Promise<void>} */
  async #answer(asked, text) {
    const choice = this.#stage?.choice;
    this.#answered = asked.decision;
    await this.#owner.play?.(asked, text);
    choice?.noteSent();
    if (this.#stage) this.#stage.choice.picks = undefined;
  }

  /** @type {(asked: Match, text: string, dropped?: AbortSignal) => Promise<Match>} */
  async #preview(asked, text, dropped) {
    return (await this.#owner.preview?.(asked, text, dropped)) ?? asked;
  }

  /**
   * Escape takes back a half-made choice, or else the last part of a draft.
   * @param {KeyboardEvent} event
   */
  #escape(event) {
    const choice = this.#stage?.choice;
    if (event.key !== "Escape" || isComposing(event) || this.#busy || !choice) return;
    if (document.querySelector("dialog, .chat :focus")) return;
    if (choice.begun || choice.picks) choice.cancel();
    else choice.draft?.back();
  }
}
