/** @import { Stage } from "../scene/types.js" */
import { html, nothing } from "../lit.js";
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
  const hint = hintFor({ match, choice }, Boolean(form));
  const asked = match.legal.length ? match.you : match.acting[0];
  return html`<div class="question">
      ${asked ? seatBadge(match.players, match.players.indexOf(asked)) : nothing}
      <div>
        <p class="prompt" tabindex="-1">${match.status === "suspended" ? words.status.suspended : match.prompt}</p>
        ${hintsOf(match).map((text) => html`<p class="facts-in-hand">${text}</p>`)}
        <p class="hint">${match.notice ?? (remark || hint)}</p>
        ${match.clock && !match.step ? html`<p class="hint">${words.clocksNotStarted}</p>` : nothing}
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

/** @type {(match: Stage["match"]) => string[]} The game's own. */
const hintsOf = (match) => partsOf(match).flatMap((part) => (part.kind === "note" && part.hint ? part.text : []));

/** @type {(stage: Stage, inForm: boolean) => string} */
function hintFor({ match, choice }, inForm) {
  const lit = choice.lit.length > 0;
  if (inForm) return lit ? words.pickHereOrThere : "";
  if (choice.begun && lit) return choice.loose.length ? words.buttonOrLit : words.chooseNext;
  if (choice.begun) return choice.moves.length > 1 ? words.chooseOne : "";
  if (lit) return words.chooseLit;
  if (!match.legal.length) return "";
  // With secrets, such a question is shown for a moment even if it answers itself.
  if (!match.secrets || match.legal.length > 1 || match.compounds.length) return words.yourTurn;
  return hintsOf(match).length ? "" : words.onlyMove;
}
