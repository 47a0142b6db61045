// Hides the table between two players who share a screen. Only what is public lies under it.

/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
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

/**
 * Offers a shared screen to those who are not waited for, to each alike, and lets one who has it give it back.
 * @type {(match: Match, session: Session, whileBusy: (request: () => Promise<unknown>) => unknown) => Markup}
 */
export function visits(match, session, whileBusy) {
  /** @type {(label: string, click: () => Promise<unknown>) => Markup} */
  const button = (label, click) => html`<button class="button" @click=${() => whileBusy(click)}>${label}</button>`;
  if (session.secrecy.isVisited)
    return html`<div class="visits">${button(words.handBack, () => session.handBack())}</div>`;
  // Not while a hand is shown: whoever pressed the button would see it.
  const names = match.secrets && match.you ? [] : session.secrecy.visitors(match).filter((name) => name !== match.you);
  if (!names.length) return nothing;
  return html`<div class="visits">
    <p>${words.outOfTurn}</p>
    ${names.map((name) => button(words.reveal(name), () => session.handOver(match, name)))}
  </div>`;
}

/** Who is next is not known until the server has answered. */
export const sendingCover = () =>
  cover(
    html`<h2 tabindex="-1">${words.sendingMove}</h2>
      <p>${words.sendingMoveAbout}</p>`,
  );
