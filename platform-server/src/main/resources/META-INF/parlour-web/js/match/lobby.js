/** @import { Markup } from "../lit.js" */
/** @import { Game, Match } from "../net/types.js" */
/** @import { Guest } from "./guest.js" */
/** @import { Session } from "./session.js" */
import { html, live, nothing } from "../lit.js";
import { keyring } from "../net/keyring.js";
import { storage } from "../net/storage.js";
import { routes } from "../routes.js";
import { badge, seatBadge } from "../scene/marks.js";
import { usualBot } from "../setup/draft.js";
import { words } from "../text/words.js";
import { cover } from "../ui/cover.js";
import { confirmDialog } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { languageSwitch } from "../ui/language.js";
import { giveUpSeats } from "./guest.js";
import { awaitedAmong, holdersOf, seatOf } from "./seats.js";
import { links, mayInvite } from "./share.js";

/** @typedef {(action: string, details?: object) => Promise<void>} Arrange */

/**
 * A match that has not started: who is there, a seat for a guest, the host's choices and the invitation.
 * @param {Game | undefined} game
 * @param {Match} match
 * @param {{session: Session, guest?: Guest, chat: Markup, previous?: Match}} visitor who is no guest if only
 *   watching, with the match that this is the rematch of
 */
export function lobby(game, match, { session, guest, chat, previous }) {
  const { here } = session;
  const host = here.find((name) => seatOf(match, name)?.state === "host");
  /** @type {Arrange | undefined} */
  const arrange = host ? (action, details) => session.act(host, "room", { action, ...details }) : undefined;
  const open = match.seats.some((seat) => seat.open);
  const awaited = awaitedAmong(match, here);
  // Automatic moves would betray players who share a screen: see Draft.autoWouldBetray.
  const mayJoin = guest?.isInvitedTo(match) && open && !(here.length && match.secrets && match.auto);
  const heading = awaited.length
    ? words.rematchOffered
    : here.length && !host
      ? words.youAreIn(here)
      : mayJoin && !here.length
        ? words.invited
        : words.status.waiting;
  const gone = previous && holdersOf(previous).filter((name) => name !== previous.you && !match.players.includes(name));
  const news = (here.length ? gone?.length && words.notPlayingAgain(gone) : guest?.lostSeat) || "";
  // A friend who has only been invited is not yet the one to pass the link on.
  const invites = mayInvite(match, guest?.invitation) && Boolean(here.length || keyring.entry(match.id)?.invitation);
  return html`<main class="lobby">
    <section class="sheet">
      ${game ? cover(game) : nothing}
      <h2>${heading}</h2>
      <p class="news" role="status">${news}</p>
      <ol class="roster">
        ${match.seats.map((_, seat) => seatRow(game, match, seat, here, arrange))}
      </ol>
      ${awaited.length ? rematchAnswers(match, awaited, session) : nothing}
      <p class="aside">${mayJoin || here.length || !open ? words.waitingForGuests : howToJoin(match)}</p>
      ${guest && mayJoin ? joinForm(guest, here.length > 0) : nothing}
      <p class="answer refused" role="alert">${guest?.refusal}</p>
      ${arrange ? hostChoices(match, arrange) : nothing} ${languageSwitch()}
    </section>
    ${
      invites
        ? html`<section class="sheet invitation ${host ? "first" : ""}">
            <h2>${words.addGuest}</h2>
            ${links(match, guest?.invitation)}
          </section>`
        : nothing
    }
    ${chat}
  </main>`;
}

/** @type {(match: Match) => string | Markup} For somebody who sees an open seat, and has no form to take it. */
function howToJoin({ id, private: closed }) {
  const entry = keyring.entry(id);
  if (entry?.seat === "lost" && closed) return words.needsNewInvitation;
  return closed && !entry?.invitation
    ? words.needsInvitation
    : html`<a class="button primary" href=${routes.match(id)}
        >${entry?.seat === "held" ? words.goToMySeat : words.join}</a
      >`;
}

/** @type {(match: Match, awaited: string[], session: Session) => Markup} */
function rematchAnswers({ id }, awaited, session) {
  const accept = () => Promise.all(awaited.map((name) => session.act(name, "room", { action: "arrive" })));
  return html`<div class="buttons">
    <button class="button primary" @click=${accept}>${words.joinRematch}</button>
    <button class="button" @click=${() => giveUpSeats(id, awaited, session)}>${words.decline}</button>
  </div>`;
}

/** @type {(game: Game | undefined, match: Match, seat: number, here: string[], arrange?: Arrange) => Markup} */
function seatRow(game, match, seat, here, arrange) {
  const { name, bot, state, absent } = match.seats[seat];
  const empty = !name || state === "awaited";
  const remark = bot
    ? words.bot
    : state === "awaited"
      ? words.notYetHere
      : name && here.includes(name)
        ? words.onThisScreen
        : absent
          ? words.away
          : "";
  const who = name ?? words.openSeat;
  return html`<li class=${empty ? "open" : ""}>
    ${name ? seatBadge(match.players, seat) : badge(seat, icon("letter"))}
    <div><strong>${who}</strong><small>${remark}</small></div>
    ${arrange && game && empty ? iconButton("bot", words.seatBot, () => arrange("bot", { seat, bot: usualBot(game) })) : nothing}
    ${arrange && game && empty && match.seats.length > game.minPlayers ? iconButton("close", words.remove(who), () => arrange("remove", { seat })) : nothing}
    ${
      arrange && name && state !== "host"
        ? iconButton("leave", words.freeSeat(name), () =>
            confirmDialog(words.freeSeat(name), words.freeSeatWarning, () => arrange("free", { player: name })),
          )
        : nothing
    }
  </li>`;
}

/** @type {(guest: Guest, another: boolean) => Markup} */
function joinForm(guest, another) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    const field = event.target.guest;
    if (await guest.join(field.value)) field.value = "";
  }
  return html`<form class="field-row" @submit=${submit}>
    <label class="field"
      ><span>${another ? words.anotherHere : words.yourName}</span
      ><input name="guest" autocomplete="off" required value=${another ? "" : (storage.get("name") ?? "")}
    /></label>
    <button class="button ${another ? "" : "primary"}">${words.join}</button>
  </form>`;
}

/** @type {(match: Match, arrange: Arrange) => Markup} */
const hostChoices = (match, arrange) =>
  html`<label class="check">
      <input
        type="checkbox"
        name="lot"
        .checked=${live(match.lot)}
        @change=${() => arrange("lot", { on: !match.lot })}
      />${words.drawLots}
    </label>
    <button class="button" @click=${() => confirmDialog(words.startNow, words.startNowWarning, () => arrange("start"))}>
      ${words.startNow}
    </button>`;
