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

/** @type {(stage: Stage, token: Token) => string} */
export const tokenName = ({ match }, token) =>
  spoken(token.owner === undefined ? "" : match.players[token.owner], token.symbol, token.label, token.about) ||
  (token.colour ?? "");

/**
 * A token without its place: the part that holds it says where it is, and names it for screen readers.
 * @param {Stage} stage
 * @param {Token} token
 */
export function piece(stage, token) {
  const owner = token.owner === undefined ? undefined : stage.match.players[token.owner];
  const mark =
    token.symbol ?? token.label ?? (token.owner === undefined ? "" : markOf(stage.match.players, token.owner));
  const shape = token.picture ? "pictured" : token.shape;
  const face = token.picture
    ? picture(stage, token)
    : token.shape === "pawn"
      ? pawnShape(mark)
      : writing("symbol", mark);
  const acting = stage.match.acting.some((name) => name === owner);
  return html`<div
    class=${classes(stage, token, { piece: true, [shape]: true, acting })}
    data-colour=${token.colour ?? nothing}
    data-about=${token.about ?? nothing}
  >
    <div class="face" aria-hidden="true">
      ${face}${token.symbol || token.picture ? writing("label", token.label) : nothing}
    </div>
    ${pick(stage, token, tokenName(stage, token))}
  </div>`;
}
