/** @import { Roll } from "./types.js" */
import { html, nothing, svg } from "../lit.js";
import { words } from "../text/words.js";

/** Where each face has its pips, among nine places in three rows. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
export const die = (face) =>
  html`<svg class="die" viewBox="0 0 48 48" aria-hidden="true">
    ${
      PIPS[face]?.length
        ? PIPS[face].map(
            (place) =>
              svg`<circle cx=${13 + 11 * (place % 3)} cy=${13 + 11 * Math.floor(place / 3)} r=${face === 1 ? 6 : 4.2} class=${face === 1 ? "ace" : ""} />`,
          )
        : svg`<text x="24" y="32">${face}</text>`
    }
  </svg>`;

/** @param {Roll} roll */
export const dice = ({ faces }) =>
  faces.length ? html`<div class="dice" role="img" aria-label=${words.dice(faces)}>${faces.map(die)}</div>` : nothing;
