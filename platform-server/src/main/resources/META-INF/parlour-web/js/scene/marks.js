// How seats are told apart: by colour, and by a mark for those who cannot see colour.

/** @import { Markup } from "../lit.js" */
import { html } from "../lit.js";

/** As org.parlour.api.scene.Colour has them. */
const COLOURS = ["red", "blue", "yellow", "green", "purple", "orange", "teal", "pink", "brown", "grey"];

/** @param {number} seat */
export const colourOf = (seat) => COLOURS[seat % COLOURS.length];

/** @type {((letters: string[]) => string)[]} */
const SHORT_FORMS = [
  ([first]) => first.toUpperCase(),
  ([first, second = ""]) => first.toUpperCase() + second,
  (letters) => letters[0].toUpperCase() + letters.at(-1),
];

/**
 * The shortest form of a name that no other player shares, such as "A", "Pi" or "B2"; failing that, the seat's number.
 * @param {(string | null)[]} players
 * @param {number} seat
 */
export function markOf(players, seat) {
  for (const shorten of SHORT_FORMS) {
    const marks = players.map((name) => name && shorten([...name]));
    if (marks[seat] && marks.filter((mark) => mark === marks[seat]).length === 1) return marks[seat];
  }
  return String(seat + 1);
}

/** @type {(seat: number, content: string | Markup) => Markup} */
export const badge = (seat, content) =>
  html`<span class="badge" data-colour=${colourOf(seat)} aria-hidden="true">${content}</span>`;

/** @type {(players: (string | null)[], seat: number) => Markup} */
export const seatBadge = (players, seat) => badge(seat, markOf(players, seat));
