// What the table asks of this screen, apart from moves.

/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Recap } from "./recap.js" */
/** @import { Session } from "./session.js" */
import { html, nothing } from "../lit.js";
import { keyring } from "../net/keyring.js";
import { pins } from "../net/pins.js";
import { canNotify } from "../net/push.js";
import { storage } from "../net/storage.js";
import { words } from "../text/words.js";
import { chooseNotices } from "./alerts.js";
import { showNewPin } from "./pin.js";
import { isOverDays, seatOf } from "./seats.js";
import { showSeatLink } from "./share.js";

/** @typedef {[label: string, click: () => unknown]} Answer */

/** Safari erases a site's storage after seven days without a visit. A match that runs this long may meet that. */
const LONG_SECONDS = 12 * 3600;

/** @type {(kind: string, text: string | Markup, ...answers: Answer[]) => Markup} */
const notice = (kind, text, ...answers) =>
  html`<div class="notice ${kind}">
    <div>${typeof text === "string" ? html`<p>${text}</p>` : text}</div>
    <div class="buttons">
      ${answers.map(([label, click]) => html`<button class="button" @click=${click}>${label}</button>`)}
    </div>
  </div>`;

/** @type {(match: Match, session: Session, recap: Recap, redraw: () => void) => Markup} */
export const notices = (match, session, recap, redraw) =>
  html`<div class="notices" role="status" data-scope=${match.proposal?.id ?? ""}>
    ${
      match.status === "playing"
        ? [
            news(match, recap, redraw),
            proposal(match, session),
            absences(match, session),
            // Not while a hand is shown: whoever pressed the button would see it.
            match.you && session.secrecy.isShared(match) ? nothing : returns(match, session),
            seatLink(match, session, redraw) ?? noticesOffer(match, session, redraw),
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
  const sentences = [
    words.proposes[proposal.kind](proposal.by, proposal.player ?? ""),
    proposal.undoesChance ? words.undoesChance : "",
    asked.length && session.seats.size === 1 ? "" : words.waitingFor(proposal.waitingFor),
  ];
  const { undoes, undoesSteps } = proposal;
  const question = html`<p>${sentences.join(" ")}</p>
    ${undoesSteps ? html`<p class="undoes"><b>${words.undoes(undoesSteps)}</b> ${undoes.join(" · ")}</p>` : nothing}`;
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

/**
 * For each person who is away and holds the match up: what can be done about it, or why nothing can yet.
 * @type {(match: Match, session: Session) => Markup[]}
 */
function absences({ seats, step, acting, proposal, canPropose, clock, timer }, session) {
  if (!session.seats.size) return [];
  return seats.flatMap(({ name: player, absent, bot }) => {
    if (!player || !absent || bot || proposal?.player === player) return [];
    const asked = Boolean(proposal?.waitingFor.includes(player));
    if (canPropose.some((each) => each.player === player)) {
      const replace = () => session.act(session.speaker, "proposals", { kind: "replace", player });
      return asked && proposal?.kind === "end"
        ? notice("replace", words.cannotAnswer(player), [words.letBotAgree(player), replace])
        : notice("replace", words.isAway(player), [words.handToBot(player), replace]);
    }
    if (!asked && !acting.includes(player)) return [];
    const withClock = step ? words.awayWithClock : words.awayBeforeClock;
    const outlook = clock ? withClock : timer ? words.awayWithTimer : words.awayUntilTheirTurn;
    return notice("away", `${asked ? words.cannotAnswer(player) : words.isAway(player)} ${outlook}`);
  });
}

/** @type {(match: Match, session: Session) => Markup[]} */
const returns = (match, session) =>
  session.here
    .filter((name) => seatOf(match, name)?.state === "left")
    .map((name) => notice("return", words.botPlaysFor(name), [words.takeSeatBack, () => session.act(name, "return")]));

/** @type {(match: Match, recap: Recap, redraw: () => void) => Markup} */
function news(match, recap, redraw) {
  const lines = recap.lines(match);
  if (!lines.length) return nothing;
  const list = html`<b id="recap">${words.sinceYouLooked}</b>
    <ol tabindex="0" aria-labelledby="recap">
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ol>`;
  const dismiss = () => {
    recap.dismiss();
    redraw();
  };
  return notice("recap", list, [words.gotIt, dismiss]);
}

/**
 * Warns that no pin opens this seat, if the match is long or its player has a pin for other seats.
 * @type {(match: Match, session: Session, redraw: () => void) => Markup | undefined}
 */
function seatLink(match, session, redraw) {
  const entry = keyring.entry(match.id);
  const [name, token] = [match.you ?? "", session.seats.get(match.you ?? "")];
  if (!entry || entry.linkOffered || !token || match.hasPin) return undefined;
  const long =
    Math.max(match.timer ?? 0, match.clock?.seconds ?? 0, (Date.now() - entry.opened) / 1000) >= LONG_SECONDS;
  if (!long && !pins.of(name)) return undefined;
  /** @type {(next?: () => void) => () => void} */
  const answer = (next) => () => {
    next?.();
    keyring.note(match.id, { linkOffered: true });
    redraw();
  };
  return pins.of(name)
    ? notice(
        "seat-link",
        words.seatHasNoPin,
        [words.setPin, answer(() => showNewPin(match.id, name, token))],
        [words.notNow, answer()],
      )
    : notice(
        "seat-link",
        words.longMatch,
        [words.showSeatLink, answer(() => showSeatLink(match, session))],
        [words.notNow, answer()],
      );
}

/** @type {(match: Match, session: Session, redraw: () => void) => Markup} */
function noticesOffer(match, session, redraw) {
  if (!session.seats.size || !isOverDays(match) || !canNotify() || storage.get("notify") !== undefined) return nothing;
  /** @param {boolean} wanted */
  const choose = (wanted) => () => chooseNotices(wanted).then(redraw);
  return notice("notify", words.wantNotices, [words.notifyMe, choose(true)], [words.notNow, choose(false)]);
}
