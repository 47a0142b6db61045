/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Stage } from "../scene/types.js" */
import { html, keyed, nothing } from "../lit.js";
import { seatBadge } from "../scene/marks.js";
import { partsOf } from "../scene/parts.js";
import { words } from "../text/words.js";
import { moveButtons } from "./buttons.js";
import { compoundButtons, compoundForm } from "./compound.js";
import { countdown } from "./countdown.js";

/**
 * Whose decision it is, what is asked, and the buttons for it.
 * @param {Stage} stage
 * @param {string} remark what to say when there is nothing to choose
 * @param {() => void} redraw
 */
export function decisionDock({ match, choice }, remark, redraw) {
  const form = compoundForm(choice, match.compounds, redraw);
  const lit = choice.lit.length > 0 && !form;
  const hint = choice.begun
    ? lit
      ? words.chooseNext
      : choice.moves.length > 1
        ? words.chooseOne
        : ""
    : lit
      ? words.chooseLit
      : match.legal.length
        ? words.yourTurn
        : "";
  const asked = match.legal.length ? match.you : match.acting[0];
  return html`<div class="question">
      ${asked ? seatBadge(match.players, match.players.indexOf(asked)) : nothing}
      <div>
        <p class="prompt">${match.status === "suspended" ? words.status.suspended : match.prompt}</p>
        ${partsOf(match).map((part) => (part.kind === "note" && part.hint ? html`<p class="facts-in-hand">${part.text}</p>` : nothing))}
        <p class="hint">${match.notice ?? (remark || hint)}</p>
      </div>
      ${countdown(match)}
    </div>
    ${
      form ??
      html`<div class="buttons">
        ${choice.begun ? nothing : compoundButtons(choice, match.compounds, redraw)}${moveButtons(choice, redraw)}
        ${choice.begun ? html`<button class="button quiet" @click=${() => choice.cancel()}>${words.cancel}</button>` : nothing}
      </div>`
    }`;
}

/**
 * Hides the table between two players who share a screen. Only what is public lies under it.
 * @type {(match: Match, name: string, reveal: () => void) => Markup}
 */
export const handOver = (match, name, reveal) =>
  html`${keyed(
    name,
    html`<div class="hand-over">
      <div class="sheet">
        ${seatBadge(match.players, match.players.indexOf(name))}
        <h2 tabindex="-1">${words.passTo(name)}</h2>
        <p>${words.lookAway}</p>
        <button class="button primary large" @click=${reveal}>${words.reveal(name)}</button>
      </div>
    </div>`,
  )}`;
