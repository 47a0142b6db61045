/** @import { Match } from "../net/types.js" */
/** @import { Look } from "../scene/types.js" */
import { elementsOf, isBoard, partsOf } from "../scene/parts.js";

/** @param {Look} look */
export const isPiece = (look) => "shape" in look;

/** @param {Look} look */
export const isSpot = (look) => "at" in look || "form" in look;

/** @type {(look: Look, moves: string[]) => string[]} Those of the moves that the element carries. */
export const among = (look, moves) => [...new Set(look.moves)].filter((move) => moves.includes(move));

/** @type {(looks: Look[]) => Set<string>} */
const movesOf = (looks) => new Set(looks.flatMap((look) => look.moves ?? []));

/** Which elements of a scene carry which moves. Every element asks as it is drawn, so the answers are kept. */
export class Carriers {
  #parts;
  #cards;
  #inHands;
  #onPieces;
  #onSpots;

  /** @param {Match} match */
  constructor(match) {
    const parts = partsOf(match);
    const onBoards = parts.filter(isBoard).flatMap(elementsOf);
    const held = parts.flatMap((part) => (part.kind === "hand" ? part.cards : []));
    const laid = parts.flatMap((part) => (part.kind === "seating" ? part.panels.flatMap(({ cards }) => cards) : []));
    this.#parts = parts.map(elementsOf);
    this.all = this.#parts.flat();
    this.#cards = /** @type {Set<Look>} */ (new Set([...held, ...laid]));
    this.#inHands = movesOf(held);
    this.#onPieces = movesOf(onBoards.filter(isPiece));
    this.#onSpots = movesOf(onBoards.filter((look) => !isPiece(look)));
  }

  /** @param {Look} look */
  isCard(look) {
    return this.#cards.has(look);
  }

  /** @param {string} move */
  isOnASpot(move) {
    return this.#onSpots.has(move);
  }

  /** @type {(one: Look, other: Look) => boolean} */
  inOnePart(one, other) {
    return this.#parts.some((looks) => looks.includes(one) && looks.includes(other));
  }

  /**
   * A player whose every move is also on a card waits until a card is chosen, and a spot likewise for a piece.
   * @type {(look: Look, moves: string[]) => boolean}
   */
  isOnlyATarget(look, moves) {
    if (isPiece(look)) return false;
    const carried = "seat" in look ? this.#inHands : isSpot(look) ? this.#onPieces : undefined;
    return Boolean(carried && moves.length && moves.every((move) => carried.has(move)));
  }

  /**
   * Whether the move is on a board, and the chosen element is not a piece that has yet to be put down.
   * @type {(chosen: Look, move: string) => boolean}
   */
  endsOnABoard(chosen, move) {
    return this.#onSpots.has(move) ? !isPiece(chosen) : this.#onPieces.has(move);
  }

  /**
   * Those of the moves that no element tells apart from this one, such as a tile's ways to lie on one square.
   * @type {(move: string, moves: string[]) => string[]}
   */
  alike(move, moves) {
    const first = this.all.find((look) => look.moves?.includes(move));
    if (!first) return [move];
    return among(first, moves).filter((other) =>
      this.all.every((look) => look.moves?.includes(other) === look.moves?.includes(move)),
    );
  }
}
