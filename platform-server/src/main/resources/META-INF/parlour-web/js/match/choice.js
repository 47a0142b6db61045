/** @import { Match } from "../net/types.js" */
/** @import { Look } from "../scene/types.js" */
import { elementsOf } from "../scene/element.js";
import { partsOf } from "../scene/scene.js";

/**
 * A decision that is being made by clicking. Choosing an element with one move plays it, and one with several narrows
 * the choice to those: a card, then its target.
 */
export class Choice {
  #match;
  #play;
  #changed;
  /** @type {{look?: Look, moves: string[]}[]} Each click so far, and the moves that it left. */
  #clicks = [];

  /**
   * @param {Match} match
   * @param {(move: string) => void} play
   * @param {() => void} changed
   */
  constructor(match, play, changed) {
    this.#match = match;
    this.#play = play;
    this.#changed = changed;
  }

  /**
   * Goes on in a later state of the match, if that still asks the same, and says whether it does. So another seat's
   * answer does not undo a choice that is half made.
   * @param {Match} match
   */
  follows(match) {
    if (!match.decision || match.decision !== this.#match.decision || !isSame(match.legal, this.#match.legal))
      return false;
    const looks = partsOf(match).flatMap(elementsOf);
    this.#clicks = this.#clicks.map(({ look, moves }) => ({
      look: look && looks.find((each) => isSame(each.moves, look.moves)),
      moves,
    }));
    this.#match = match;
    return true;
  }

  /** The moves that are still in question. */
  get moves() {
    return this.#clicks.at(-1)?.moves ?? this.#match.legal;
  }

  get begun() {
    return this.#clicks.length > 0;
  }

  /** The elements that would take the choice further. */
  get lit() {
    return partsOf(this.#match)
      .flatMap(elementsOf)
      .filter((look) => this.stateOf(look) === "lit");
  }

  /** The moves that no element tells apart, which need buttons. */
  get loose() {
    const carried = new Set(this.lit.flatMap((look) => look.moves ?? []));
    return this.moves.filter((move) => !carried.has(move));
  }

  /** @param {string} move */
  label(move) {
    return Object.hasOwn(this.#match.labels, move) ? this.#match.labels[move] : move;
  }

  /**
   * A "spare" element is a neighbour of the first one chosen, such as another card: choosing it starts again.
   * @param {Look} look
   * @returns {"idle" | "lit" | "chosen" | "spare"}
   */
  stateOf(look) {
    if (!look.moves) return "idle";
    if (this.#clicks.some((click) => click.look === look)) return "chosen";
    const count = among(look, this.moves).length;
    if (count > 0 && (this.begun ? count < this.moves.length : !this.#isOnlyATarget(look))) return "lit";
    const first = this.#clicks[0]?.look;
    const neighbours =
      first &&
      partsOf(this.#match)
        .map(elementsOf)
        .find((looks) => looks.includes(first));
    return neighbours?.includes(look) && among(look, this.#match.legal).length ? "spare" : "idle";
  }

  /**
   * @param {Look} look
   * @returns {string} the label of the move that choosing it would play at once, or ""
   */
  playedBy(look) {
    const state = this.stateOf(look);
    if (state === "idle" || state === "chosen") return "";
    const moves = among(look, state === "spare" ? this.#match.legal : this.moves);
    return moves.length === 1 ? this.label(moves[0]) : "";
  }

  /** @param {Look} look */
  choose(look) {
    const state = this.stateOf(look);
    if (state === "chosen") return this.#goBack(this.#clicks.findIndex((click) => click.look === look));
    if (state === "spare") this.#clicks = [];
    this.narrow(among(look, this.moves), look);
  }

  /**
   * @param {string[]} moves
   * @param {Look} [look]
   */
  narrow(moves, look) {
    if (moves.length === 1) return this.#play(moves[0]);
    this.#clicks.push({ look, moves });
    this.#changed();
  }

  cancel() {
    this.#goBack(0);
  }

  /**
   * A player whose every move is also on a card waits until a card is chosen.
   * @param {Look} look
   */
  #isOnlyATarget(look) {
    if (!("seat" in look)) return false;
    const cards = partsOf(this.#match).flatMap((part) => (part.kind === "hand" ? part.cards : []));
    return among(look, this.moves).every((move) => cards.some((card) => card.moves?.includes(move)));
  }

  /** @param {number} clicks */
  #goBack(clicks) {
    this.#clicks.length = clicks;
    this.#changed();
  }
}

/** @type {(one?: string[], other?: string[]) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(look: Look, moves: string[]) => string[]} */
const among = (look, moves) => [...new Set(look.moves)].filter((move) => moves.includes(move));
