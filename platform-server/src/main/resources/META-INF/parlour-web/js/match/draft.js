/** @import { Match } from "../net/types.js" */
import { ApiError } from "../net/api.js";
import { Queue } from "../net/queue.js";
import { words } from "../text/words.js";
import { Carriers } from "./carriers.js";

/** @typedef {{move: string, ways: string[], preview: Match}} Part With the moves that no element tells it apart from. */

/**
 * @typedef {object} Listener
 * @property {(asked: Match, text: string, signal: AbortSignal) => Promise<Match>} preview asks the server
 * @property {(text: string, label: string) => unknown} completed is told of a part that turned out to end the move
 * @property {(parts: number, proceed: () => void) => unknown} wouldDrop asks before a change takes off many parts
 * @property {() => void} changed
 */

/** A change that would take off more parts than this is asked about first. */
const MOST_DROPPED = 2;

/** What a preview has of its own. All else, such as the chat and the clocks, goes on with the match. */
const PREVIEWED = /** @type {const} */ ([
  "prompt",
  "legal",
  "labels",
  "confirm",
  "drafts",
  "compounds",
  "view",
  "scene",
  "draft",
]);

/**
 * The parts of a move that have been tried in one decision, and are not yet played. Changes wait in a queue, and each
 * is worked out when its turn comes, so quick clicks all count, in their order.
 */
export class Draft {
  /** How many changes have yet to be answered. */
  pending = 0;
  /** @type {Part[]} */
  #parts = [];
  #queue = new Queue();
  #dropped = new AbortController();
  #asked;
  #listener;

  /**
   * @param {Match} asked
   * @param {Listener} listener
   */
  constructor(asked, listener) {
    this.#asked = asked;
    this.#listener = listener;
  }

  /** @returns {Match} the match as it would be after the parts so far */
  get match() {
    const preview = this.#parts.at(-1)?.preview;
    if (!preview) return this.#asked;
    const { step, events } = this.#asked;
    const lines = preview.draft?.lines.map((line) => ({
      step: step + 1,
      key: "",
      args: [],
      text: words.ifPlayed(line),
    }));
    const own = Object.fromEntries(PREVIEWED.map((key) => [key, preview[key]]));
    return { ...this.#asked, ...own, events: [...events, ...(lines ?? [])] };
  }

  /** The way that the next turn would give to the last part that has several. */
  get nextWay() {
    const part = this.#parts.findLast(({ ways }) => ways.length > 1);
    return part && wayAfter(part);
  }

  /**
   * Goes on in a later state of the match, if that is the same decision, and says whether it does.
   * @param {Match} match
   */
  follows(match) {
    const before = this.#asked;
    if (match.decision !== before.decision || match.you !== before.you || `${match.legal}` !== `${before.legal}`)
      return false;
    this.#asked = match;
    // The preview must show a rival's answer too. If it cannot be had, the match has moved on, and that will be shown.
    if (this.#parts.length && (match.step !== before.step || match.rewinds !== before.rewinds))
      this.#change(() => this.#withLater([], this.#parts)).catch(unlessRefusal);
    return true;
  }

  /** No answer that is still to come is shown. */
  drop() {
    this.#dropped.abort();
  }

  /**
   * Whether the move is only a part, now or in place of an earlier one.
   * @param {string} move
   */
  isPart(move) {
    const now = this.#before(this.#parts.length);
    return now.legal.includes(move) ? now.drafts.includes(move) : this.#placeOf([move]) >= 0;
  }

  /** @param {string} move */
  hasOtherWays(move) {
    return this.#parts.some((part) => part.move === move && part.ways.length > 1);
  }

  /** @type {(move: string) => string | undefined} The label of a move that would add or replace a part. */
  label(move) {
    const at = this.#placeOf([move]);
    return at < 0 ? undefined : this.#before(at).labels[move];
  }

  /**
   * Adds the first of these moves. If they belong to an earlier part, that is turned, or moved to the most like it.
   * @param {string[]} moves
   */
  tryOneOf(moves) {
    return this.#changeOrAsk(async () => {
      const at = this.#placeOf(moves);
      if (at < 0) return this.#parts;
      const part = this.#parts.at(at);
      const possible = moves.filter((move) => this.#before(at).drafts.includes(move));
      if (!part) return this.#with(at, possible[0]);
      return this.#with(at, moves.includes(part.move) ? wayAfter(part) : mostLike(part.move, possible));
    });
  }

  turn() {
    return this.#changeOrAsk(async () => {
      const at = this.#parts.findLastIndex(({ ways }) => ways.length > 1);
      return at < 0 ? this.#parts : this.#with(at, wayAfter(this.#parts[at]));
    });
  }

  /** @param {string} move */
  remove(move) {
    return this.#changeOrAsk(async () => {
      const at = this.#parts.findLastIndex((part) => part.move === move);
      return at < 0 ? this.#parts : this.#withLater(this.#parts.slice(0, at), this.#parts.slice(at + 1));
    });
  }

  /**
   * Adds what a form has built, of which the server has already been asked.
   * @param {Match} preview
   */
  add(preview) {
    const move = preview.draft?.parts.at(-1)?.text ?? "";
    return this.#change(async () => [...this.#parts, { move, ways: [move], preview }]);
  }

  /** Takes back the last part, or else what has not been answered. It needs no network. */
  back() {
    this.#reset(this.pending ? this.#parts : this.#parts.slice(0, -1));
  }

  cancel() {
    this.#reset([]);
  }

  /** @param {Part[]} parts */
  #reset(parts) {
    this.drop();
    [this.#dropped, this.#queue, this.#parts, this.pending] = [new AbortController(), new Queue(), parts, 0];
    this.#listener.changed();
  }

  /** @param {() => Promise<Part[]>} work gives the new parts, which may be far fewer */
  #changeOrAsk(work) {
    const { signal } = this.#dropped;
    return this.#change(async () => {
      const [before, after] = [this.#parts, await work()];
      const lost = before.length - after.length;
      if (lost <= MOST_DROPPED || signal.aborted) return after;
      this.#listener.wouldDrop(lost, () => !signal.aborted && this.#parts === before && this.#reset(after));
      return before;
    });
  }

  /** @param {() => Promise<Part[]>} work gives the new parts */
  async #change(work) {
    const { signal } = this.#dropped;
    this.pending++;
    this.#listener.changed();
    await this.#queue.add(async () => {
      try {
        const parts = signal.aborted ? [] : await work();
        if (!signal.aborted) this.#parts = parts;
      } catch (error) {
        // The reason may name a card, and the screen may have been passed on.
        if (!signal.aborted) throw error;
      } finally {
        if (!signal.aborted) {
          this.pending--;
          this.#listener.changed();
        }
      }
    });
  }

  /** @type {(at: number) => Match} What the part at this place was chosen from. */
  #before(at) {
    return this.#parts[at - 1]?.preview ?? this.#asked;
  }

  /** @type {(moves: string[]) => number} The index of the part that these moves would add or change, or -1. */
  #placeOf(moves) {
    /** @param {number} at */
    const fits = (at) => moves.some((move) => this.#before(at).drafts.includes(move));
    if (fits(this.#parts.length)) return this.#parts.length;
    const own = this.#parts.findLastIndex(({ move }) => moves.includes(move));
    return own >= 0 ? own : this.#parts.findLastIndex((_, at) => fits(at));
  }

  /** @type {(at: number, move: string) => Promise<Part[]>} The parts with the move at this place. */
  async #with(at, move) {
    const [parts, { signal }] = [this.#parts, this.#dropped];
    const part = await this.#ask(parts.slice(0, at), move);
    signal.throwIfAborted();
    if (!part.preview.draft?.complete) return this.#withLater([...parts.slice(0, at), part], parts.slice(at + 1));
    this.#listener.completed(part.preview.draft.text, this.#before(at).labels[move]);
    return parts;
  }

  /** @type {(parts: Part[], later: Part[]) => Promise<Part[]>} Followed by those of the later ones that are still legal. */
  async #withLater(parts, later) {
    const { signal } = this.#dropped;
    for (const { move } of later) {
      signal.throwIfAborted();
      const { drafts, compounds } = parts.at(-1)?.preview ?? this.#asked;
      if (!drafts.includes(move) && !compounds.length) continue;
      const part = await this.#ask(parts, move).catch((error) => {
        if (!(error instanceof ApiError && error.answer.code === "illegal")) throw error;
      });
      if (part && !part.preview.draft?.complete) parts = [...parts, part];
    }
    return parts;
  }

  /** @type {(parts: Part[], move: string) => Promise<Part>} */
  async #ask(parts, move) {
    const before = parts.at(-1)?.preview ?? this.#asked;
    const preview = await this.#listener.preview(this.#asked, wholeText(before, move), this.#dropped.signal);
    return { move, ways: new Carriers(before).alike(move, before.drafts), preview };
  }
}

/** @type {(match: Match, move: string) => string} The move, after the parts that the match is a preview of. */
export const wholeText = ({ draft }, move) => (draft ? `${draft.text}; ${move}` : move);

/** @param {Part} part */
const wayAfter = ({ move, ways }) => ways[(ways.indexOf(move) + 1) % ways.length] ?? move;

/**
 * The one that shares the most words with the move, so that a tile that is tried elsewhere still faces the same way.
 * @type {(move: string, others: string[]) => string}
 */
function mostLike(move, others) {
  const own = move.split(" ");
  /** @param {string} other */
  const shared = (other) => other.split(" ").filter((word, at) => word === own[at]).length;
  return others.reduce((best, other) => (shared(other) > shared(best) ? other : best));
}

/** @param {unknown} error */
function unlessRefusal(error) {
  if (!(error instanceof ApiError)) throw error;
}
