// Says where each part of a scene goes. fit.js then finds the sizes.

/** @import { Match } from "../net/types.js" */
/** @import { Part } from "./types.js" */
import { sideways } from "./measure.js";
import { elementsOf, haveMoves, isBoard, ungrouped } from "./parts.js";

/**
 * @typedef {object} Placing
 * @property {Part} part
 * @property {"large" | "small" | "plain"} size a small one can be opened
 * @property {boolean} main
 * @property {boolean} theirs whether it is another seat's, and so smaller still
 * @property {boolean} offers whether something on it can be chosen
 * @property {boolean} opened
 * @property {number} rank the lowest is the first to be folded away
 */

const MOST_SEATS_SIDEWAYS = 5;

/**
 * The panels, if they sit round the table. A phone on its side has more room for many beside it.
 * @param {Match} match
 */
export function ringOf({ scene }) {
  const first = scene?.parts[0];
  return first?.kind === "seating" && !(sideways.matches && first.panels.length > MOST_SEATS_SIDEWAYS)
    ? first.panels
    : undefined;
}

/**
 * @param {Match} match
 * @param {string} [opened] the id of the part that the viewer has asked to see
 */
export function placingsOf({ scene, players, you }, opened) {
  const parts = scene?.parts ?? [];
  const [first, ...later] = parts;
  /** @type {(part: Part) => number | undefined} */
  const ownerOf = (part) => (part.kind === "group" ? part.owner : undefined);
  /** @type {(part: Part) => boolean} */
  const isMine = (part) => Boolean(you) && ownerOf(part) === players.indexOf(you);
  /** @type {(part: Part) => boolean} */
  const hasBoard = (part) => ungrouped(part).some(isBoard);

  const held = you ? later.findLast((part) => part.kind === "hand" || (isMine(part) && !hasBoard(part))) : undefined;
  const middle = parts.filter(
    (part) =>
      part !== held && part.kind !== "seating" && (part === first || (part.kind !== "note" && part.kind !== "roll")),
  );
  // Somebody with nothing of their own, such as a spectator, sees all seats' boards alike.
  const alike = !parts.some(isMine) && !middle.some((part) => hasBoard(part) && ownerOf(part) === undefined);
  const firstBoard = middle.find((part) => hasBoard(part) && ownerOf(part) === undefined);

  /** @type {(part: Part) => Placing} */
  function place(part) {
    const offers = haveMoves(elementsOf(part));
    const theirs = ownerOf(part) !== undefined && !isMine(part) && !(alike && !opened);
    const chief = part === firstBoard || isMine(part) || (ownerOf(part) !== undefined && !theirs);
    const isOpened = part.id === opened;
    const small = !chief && !offers && !isOpened && (theirs || hasBoard(part));
    const main = part === first && !theirs;
    return {
      part,
      size: small ? "small" : hasBoard(part) ? "large" : "plain",
      main,
      theirs: theirs && small,
      offers,
      opened: isOpened && !chief && !offers,
      rank: isOpened ? 8 : (offers ? 4 : 0) + (main || chief ? 2 : theirs ? 0 : 1),
    };
  }
  return {
    notes: later.filter((part) => part.kind === "note"),
    middle: middle.map(place),
    held,
  };
}
