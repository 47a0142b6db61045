// What spots, tokens, cards and panels have in common.

/** @import { Look, Stage } from "./types.js" */
import { classMap, html, nothing, ref } from "../lit.js";
import { urls } from "../net/api.js";
import { reducedMotion } from "./measure.js";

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
    class="pick ${choice.canDrag(look) ? "drags" : ""} ${choice.changesEarlier(look) ? "earlier" : ""}"
    ?data-repeats=${choice.repeats(look)}
    aria-label=${spoken(name.includes(label) ? "" : label, name)}
    aria-pressed=${state === "chosen" ? "true" : nothing}
    @click=${() => choice.choose(look)}
    @choose=${() => choice.choose(look)}
    @lift=${() => choice.lift(look)}
  ></button>`;
}

/**
 * Three lines of three characters are a terminal's stand-in for a tile's picture, and no words.
 * @type {(text: string | null | undefined) => text is string}
 */
const isWords = (text) => Boolean(text) && !/^.{3}\n.{3}\n.{3}\n?$/.test(text ?? "");

/** @type {(...pieces: (string | null | undefined)[]) => string} */
export const spoken = (...pieces) => [...new Set(pieces.filter(isWords))].join(", ");

/** @type {(stage: Stage, look: Look) => import("../lit.js").Markup} */
export const picture = ({ match }, { picture, rotation = 0 }) =>
  picture
    ? html`<img
        class="picture"
        src=${urls.picture(match.game, picture)}
        alt=""
        draggable="false"
        ${ref((image) => image instanceof HTMLElement && turn(image, picture, rotation))}
      />`
    : nothing;

/** @type {WeakMap<HTMLElement, {picture: string, rotation: number}>} */
const drawn = new WeakMap();

/**
 * A picture that stays where it was is seen to turn, the shorter way round.
 * @type {(image: HTMLElement, picture: string, rotation: number) => void}
 */
function turn(image, picture, rotation) {
  const before = drawn.get(image);
  drawn.set(image, { picture, rotation });
  image.style.rotate = rotation ? `${rotation}deg` : "";
  if (before?.picture !== picture || before.rotation === rotation) return;
  if (reducedMotion.matches) return;
  const back = ((before.rotation - rotation + 540) % 360) - 180;
  image.animate({ rotate: [`${rotation + back}deg`, `${rotation}deg`] }, { duration: 220, easing: "ease-out" });
}

/**
 * Words on an element. Their length goes with them, so that the style sheet can make them fit.
 * @param {"label" | "symbol"} kind
 * @param {string | undefined} text
 */
export const writing = (kind, text) =>
  isWords(text) ? html`<span class=${kind} .style=${`--length:${widthOf(text)}`}>${text}</span>` : nothing;

/** @type {[RegExp, number][]} Each letter's width, in digits. */
const WIDTHS = [
  [/[\u2e80-\u{10ffff}]/u, 1.7],
  [/[MWmw]/, 1.5],
  [/[Ifijlrt ]/, 0.65],
  [/\p{Lu}/u, 1.2],
];

/** @param {string} text */
export const widthOf = (text) =>
  [...text].reduce((sum, letter) => sum + (WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 1), 0);
