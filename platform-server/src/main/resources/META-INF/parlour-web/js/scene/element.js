// What spots, tokens, cards and panels have in common.

/** @import { Look, Stage } from "./types.js" */
import { classMap, html, nothing } from "../lit.js";
import { urls } from "../net/api.js";

/**
 * An element's classes: its own, its emphasis, and how it stands in the choice.
 * @param {Stage} stage
 * @param {Look} look
 * @param {Record<string, boolean>} own
 */
export const classes = ({ choice }, look, own) =>
  classMap({ ...own, [look.emphasis ?? "plain"]: true, [choice.stateOf(look)]: true });

/**
 * The button that lies over an element while it can be chosen. As a sibling of the element's face, it lets a card on a
 * panel be chosen as well as the panel.
 * @param {Stage} stage
 * @param {Look} look
 * @param {string} name
 */
export function pick({ choice }, look, name) {
  const state = choice.stateOf(look);
  if (state === "idle") return nothing;
  const label = choice.playedBy(look);
  return html`<button
    class="pick ${choice.canDrag(look) ? "drags" : ""}"
    ?data-repeats=${choice.picks?.standsForMany(look)}
    aria-label=${spoken(name.includes(label) ? "" : label, name)}
    aria-pressed=${state === "chosen" ? "true" : nothing}
    @click=${() => choice.choose(look)}
    @choose=${() => choice.choose(look)}
  ></button>`;
}

/** @type {(...pieces: (string | null | undefined)[]) => string} */
export const spoken = (...pieces) => [...new Set(pieces.filter(Boolean))].join(", ");

/** @type {(stage: Stage, look: Look) => import("../lit.js").Markup} */
export const picture = ({ match }, look) =>
  look.picture
    ? html`<img class="picture" src=${urls.picture(match.game, look.picture)} alt="" draggable="false" />`
    : nothing;

/**
 * Words on an element. Their length goes with them, so that the style sheet can make them fit.
 * @param {"label" | "symbol"} kind
 * @param {string | undefined} text
 */
export const writing = (kind, text) =>
  text ? html`<span class=${kind} .style=${`--length:${widthOf(text)}`}>${text}</span>` : nothing;

/** @param {string} text */
const widthOf = (text) => [...text].reduce((sum, character) => sum + (character < "\u2e80" ? 1 : 1.7), 0);
