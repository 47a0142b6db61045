// How seats are told apart: by colour, and by a mark for those who cannot see colour.

/** @import { Markup } from "../lit.js" */
import { html } from "../lit.js";

/** As org.parlour.api.scene.Colour has them. */
const COLOURS = ["red", "blue", "yellow", "green", "purple", "orange", "teal", "pink", "brown", "grey"];

/** @param {number} seat */
export const colourOf = (seat) => COLOURS[seat % COLOURS.length];

/**
 * A seat's initial, or its number if any two players share an initial.
 * @param {(string | null)[]} players
 * @param {number} seat
 */
export function markOf(players, seat) {
  const initials = players.map((name, index) => (name ? [...name][0].toUpperCase() : String(index + 1)));
  return new Set(initials).size === initials.length ? initials[seat] : String(seat + 1);
}

/** @type {(seat: number, content: string | Markup) => Markup} */
export const badge = (seat, content) =>
  html`<span class="badge" data-colour=${colourOf(seat)} aria-hidden="true">${content}</span>`;

/** @type {(players: (string | null)[], seat: number) => Markup} */
export const seatBadge = (players, seat) => badge(seat, markOf(players, seat));
