/** @import { Compound, Match } from "../net/types.js" */
/** @import { Look } from "../scene/types.js" */
import { elementsOf, isBoard, partsOf } from "../scene/parts.js";
import { Picks } from "./picks.js";

/**
 * A decision that is being made by clicking. Choosing an element narrows the choice to its moves: a card, then its
 * target. A last move on a board is played at once. Any other is left to a button, which says what it will do.
 */
export class Choice {
  #match;
  #play;
  #changed;
  /** @type {{look?: Look, moves: string[]}[]} Each click so far, and the moves that it left. */
  #clicks = [];
  /** @type {{cards: Set<string>, pieces: Set<string>} | undefined} */
  #carried;
  /** @type {Picks | undefined} The compound move that is being built. */
  picks;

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
    return this.#looks().filter((look) => this.stateOf(look) === "lit");
  }

  /** The moves that no element tells apart and no compound move builds, which need buttons. */
  get loose() {
    const carried = new Set(this.lit.flatMap((look) => look.moves ?? []));
    const compounds = this.begun ? [] : (this.#match.compounds ?? []);
    return this.moves.filter((move) => !carried.has(move) && !compounds.some((compound) => builds(compound, move)));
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
    const picks = this.#picksFor(look);
    if (picks) return picks.stateOf(look);
    if (this.#clicks.some((click) => click.look === look)) return "chosen";
    const count = among(look, this.moves).length;
    const target = this.#isOnlyATarget(look);
    // A piece is always put down somewhere, even if it has only one place to go.
    const needed = count < this.moves.length || (target && this.#holdsAPiece());
    if (count > 0 && (this.begun ? needed : !target)) return "lit";
    if (target) return "idle";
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
   * @returns {string} the label of the one move that choosing it would leave, or ""
   */
  playedBy(look) {
    const state = this.stateOf(look);
    if (state === "idle" || state === "chosen" || this.picks) return "";
    const moves = among(look, state === "spare" ? this.#match.legal : this.moves);
    return moves.length === 1 ? this.label(moves[0]) : "";
  }

  /** @param {Look} look */
  choose(look) {
    const state = this.stateOf(look);
    this.picks = this.#picksFor(look);
    if (this.picks) {
      this.picks.choose(look);
      return this.#changed();
    }
    if (state === "chosen") return this.#goBack(this.#clicks.findIndex((click) => click.look === look));
    if (state === "spare") this.#clicks = [];
    this.narrow(among(look, this.moves), look);
  }

  /**
   * @param {string[]} moves
   * @param {Look} [look]
   */
  narrow(moves, look) {
    if (moves.length === 1 && (!look || this.#endsOnABoard(look, moves[0]))) return this.#play(moves[0]);
    this.#clicks.push({ look, moves });
    this.#changed();
  }

  /**
   * Whether it is a piece that waits, once chosen, to be put down. Lifting any other would play its move.
   * @param {Look} look
   */
  canDrag(look) {
    if (!("shape" in look) || this.#picksFor(look)) return false;
    const moves = among(look, this.stateOf(look) === "lit" ? this.moves : this.#match.legal);
    return moves.length > 1 || !this.#endsOnABoard(look, moves[0]);
  }

  /** @param {Compound} compound */
  newPicks(compound) {
    return new Picks(compound, () => this.#looks());
  }

  cancel() {
    this.picks = undefined;
    this.#goBack(0);
  }

  /**
   * A player whose every move is also on a card waits until a card is chosen, and a spot likewise for a piece.
   * @param {Look} look
   */
  #isOnlyATarget(look) {
    if ("shape" in look) return false;
    const { cards, pieces } = this.#sources();
    const carried = "seat" in look ? cards : "at" in look || "form" in look ? pieces : undefined;
    return Boolean(carried && look.moves?.length && look.moves.every((move) => carried.has(move)));
  }

  /**
   * The compound move that choosing the element would add to, or begin.
   * @param {Look} look
   */
  #picksFor(look) {
    if (this.picks || this.begun || !this.#match.decision || among(look, this.#match.legal).length) return this.picks;
    return this.#match.compounds
      ?.map((compound) => this.newPicks(compound))
      .find((picks) => picks.stateOf(look) === "lit");
  }

  #looks() {
    return partsOf(this.#match).flatMap(elementsOf);
  }

  #holdsAPiece() {
    return "shape" in (this.#clicks.at(-1)?.look ?? {});
  }

  /** The moves that are on cards, and those on pieces. Every element asks, so they are kept. */
  #sources() {
    const parts = partsOf(this.#match);
    /** @type {(looks: Look[]) => Set<string>} */
    const movesOf = (looks) => new Set(looks.flatMap((look) => look.moves ?? []));
    return (this.#carried ??= {
      cards: movesOf(parts.flatMap((part) => (part.kind === "hand" ? part.cards : []))),
      pieces: movesOf(
        parts
          .filter(isBoard)
          .flatMap(elementsOf)
          .filter((look) => "shape" in look),
      ),
    });
  }

  /** @type {(chosen: Look, move: string) => boolean} */
  #endsOnABoard(chosen, move) {
    const carriers = partsOf(this.#match)
      .filter(isBoard)
      .flatMap(elementsOf)
      .filter((look) => look.moves?.includes(move));
    return carriers.length > 0 && !("shape" in chosen && carriers.some((look) => !("shape" in look)));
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

/** @type {(compound: Compound, move: string) => boolean} */
function builds({ groups }, move) {
  const [first, ...rest] = move.split(" ");
  const known = new Set(groups.flatMap(({ word, items }) => [word, ...items.map(({ text }) => text)]));
  return first === groups[0].word && rest.length > 0 && rest.every((word) => known.has(word));
}
