/** @import { Stand } from "./stacks.js" */
/** @import { Stage, Token } from "./types.js" */
import { html, nothing } from "../lit.js";
import { classes, pick, picture, spoken, writing } from "./element.js";
import { markOf } from "./marks.js";

/** @param {string} mark */
export const pawnShape = (mark) =>
  html`<svg class="pawn-shape" viewBox="0 0 40 52" aria-hidden="true">
    <ellipse class="ground" cx="20" cy="47.5" rx="17" ry="4.5" />
    <path
      class="body"
      d="M20 2a9.5 9.5 0 0 1 6.5 16.4C29 27 36 35 36 43c0 8-32 8-32 0 0-8 7-16 9.5-24.6A9.5 9.5 0 0 1 20 2z"
    />
    <ellipse class="shine" cx="16.5" cy="8.5" rx="3.2" ry="2.4" transform="rotate(-35 16.5 8.5)" />
    <text x="20" y="43">${mark}</text>
  </svg>`;

/**
 * The tokens on a spot, for screen readers, with a count for those that are alike.
 * @type {(stage: Stage, tokens?: Token[]) => string[]}
 */
export const tokenNames = (stage, tokens = []) =>
  [...Map.groupBy(tokens, (token) => tokenName(stage, token))].map(([name, { length }]) =>
    length > 1 ? `${name} ×${length}` : name,
  );

/** @type {(stage: Stage, token: Token) => string} */
export const tokenName = ({ match }, token) =>
  spoken(token.owner === undefined ? "" : match.players[token.owner], token.symbol, token.label, token.about) ||
  (token.colour ?? "");

/**
 * A token on its spot. One that lies under another cannot be chosen.
 * @type {(stage: Stage, token: Token, stand: Stand) => import("../lit.js").Markup}
 */
export const standing = (stage, token, { x, y, size, count }) =>
  piece(stage, count ? token : { ...token, moves: undefined }, count, `--dx:${x};--dy:${y};--scale:${size}`);

/**
 * A token without its place: the part that holds it says where it is, and names it for screen readers.
 * @param {Stage} stage
 * @param {Token} token
 * @param {number} [count] how many it tops
 * @param {string} [style]
 */
export function piece(stage, token, count = 1, style = "") {
  // A dimmed token that can be chosen is not there yet: it shows where one can be put.
  const offered = token.emphasis === "dimmed" && Boolean(token.moves);
  const owner = token.owner === undefined ? undefined : stage.match.players[token.owner];
  const initial = token.owner === undefined ? "" : markOf(stage.match.players, token.owner);
  const mark = token.symbol ?? token.label ?? initial;
  const shape = token.picture ? "pictured" : token.shape;
  const face = token.picture
    ? picture(stage, token)
    : token.shape === "pawn"
      ? pawnShape(mark)
      : writing("symbol", mark);
  const acting = stage.match.acting.some((name) => name === owner);
  return html`<div
    class=${classes(stage, token, { piece: true, [shape]: true, acting, offered, stacked: count !== 1 })}
    .style=${style}
    data-id=${token.id ?? nothing}
    data-colour=${token.colour ?? nothing}
    data-about=${token.about ?? nothing}
  >
    <div class="face" aria-hidden="true">
      ${offered ? nothing : [face, token.symbol || token.picture ? writing("label", token.label) : nothing]}
    </div>
    ${count > 1 ? html`<b class="height" aria-hidden="true">${count}</b>` : nothing}
    ${pick(stage, token, tokenName(stage, token))}
  </div>`;
}
