// Hides the table between two players who share a screen. Only what is public lies under it.

/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
import { html, nothing } from "../lit.js";
import { seatBadge } from "../scene/marks.js";
import { words } from "../text/words.js";
import { countdown } from "./countdown.js";

/** @type {(content: Markup) => Markup} */
const cover = (content) => html`<div class="hand-over"><div class="sheet">${content}</div></div>`;

/** @type {(match: Match, name: string, notices: Markup, reveal: () => void) => Markup} */
export const handOver = (match, name, notices, reveal) =>
  cover(
    html`${seatBadge(match.players, match.players.indexOf(name))}
      <h2 tabindex="-1">${words.passTo(name)}</h2>
      <p>${words.lookAway}</p>
      <button class="button primary large" @click=${reveal}>${words.reveal(name)}</button>
      ${
        match.millisLeft === null
          ? nothing
          : html`<p class="timer-state">
              ${countdown(match)}<span class="if-held">${words.timerHeld}</span><span>${words.timerRuns}</span>
            </p>`
      }
      ${notices}`,
  );

/** Who is next is not known until the server has answered. */
export const sendingCover = () =>
  cover(
    html`<h2 tabindex="-1">${words.sendingMove}</h2>
      <p>${words.sendingMoveAbout}</p>`,
  );
