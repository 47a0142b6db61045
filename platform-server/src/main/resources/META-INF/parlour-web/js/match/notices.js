// What the table asks of this screen, apart from moves.

/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
import { html, nothing } from "../lit.js";
import { keyring } from "../net/keyring.js";
import { words } from "../text/words.js";
import { seatOf } from "./screen.js";
import { showSeatLink } from "./share.js";

/** @typedef {[label: string, click: () => unknown]} Answer */

/** Safari erases a site's storage after seven days without a visit. A match that runs this long may meet that. */
const LONG_SECONDS = 12 * 3600;

/** @type {(kind: string, text: string, ...answers: Answer[]) => Markup} */
const notice = (kind, text, ...answers) =>
  html`<div class="notice ${kind}">
    <p>${text}</p>
    <div class="buttons">
      ${answers.map(([label, click]) => html`<button class="button" @click=${click}>${label}</button>`)}
    </div>
  </div>`;

/** @type {(match: Match, session: Session, redraw: () => void) => Markup} */
export const notices = (match, session, redraw) =>
  html`<div class="notices" role="status">
    ${
      match.status === "playing"
        ? [
            proposal(match, session),
            replacements(match, session),
            returns(match, session),
            seatLink(match, session, redraw),
          ]
        : nothing
    }
  </div>`;

/** @type {(match: Match, session: Session) => Markup} */
function proposal({ proposal }, session) {
  if (!proposal) return nothing;
  const asked = proposal.waitingFor.filter((name) => session.seats.has(name));
  /** @type {(name: string, accept: boolean) => Promise<void>} */
  const answer = (name, accept) => session.act(name, "answers", { proposal: proposal.id, accept });
  const question = [
    words.proposes[proposal.kind](proposal.by, proposal.player ?? ""),
    proposal.undoesChance ? words.undoesChance : "",
    asked.length && session.seats.size === 1 ? "" : words.waitingFor(proposal.waitingFor),
  ].join(" ");
  if (asked.length) {
    return notice(
      "proposal asked",
      question,
      [words.agree, () => Promise.all(asked.map((name) => answer(name, true)))],
      [words.refuse, () => answer(asked[0], false)],
    );
  }
  return session.seats.has(proposal.by)
    ? notice("proposal", question, [words.withdraw, () => answer(proposal.by, false)])
    : notice("proposal", question);
}

/** @type {(match: Match, session: Session) => Markup[]} */
const replacements = (match, session) =>
  match.canPropose.flatMap(({ kind, player }) =>
    kind === "replace" && player
      ? notice("replace", words.isAway(player), [
          words.handToBot(player),
          () => session.act(session.speaker, "proposals", { kind, player }),
        ])
      : [],
  );

/** @type {(match: Match, session: Session) => Markup[]} */
const returns = (match, session) =>
  session.here
    .filter((name) => seatOf(match, name)?.state === "left")
    .map((name) => notice("return", words.botPlaysFor(name), [words.takeSeatBack, () => session.act(name, "return")]));

/** @type {(match: Match, session: Session, redraw: () => void) => Markup} */
function seatLink(match, session, redraw) {
  const entry = keyring.entry(match.id);
  if (!entry || entry.linkOffered || !session.seats.size) return nothing;
  if (Math.max(match.timer ?? 0, match.clock?.seconds ?? 0, (Date.now() - entry.opened) / 1000) < LONG_SECONDS)
    return nothing;
  const dismiss = () => {
    keyring.note(match.id, { linkOffered: true });
    redraw();
  };
  const show = () => {
    showSeatLink(match, session);
    dismiss();
  };
  return notice("seat-link", words.longMatch, [words.showSeatLink, show], [words.notNow, dismiss]);
}
