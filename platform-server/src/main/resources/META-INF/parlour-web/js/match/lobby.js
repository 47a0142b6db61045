/** @import { Markup } from "../lit.js" */
/** @import { Game, Match } from "../net/types.js" */
/** @import { Guest } from "./guest.js" */
/** @import { Session } from "./session.js" */
import { html, live, nothing } from "../lit.js";
import { storage } from "../net/storage.js";
import { routes } from "../routes.js";
import { badge, seatBadge } from "../scene/marks.js";
import { usualBot } from "../setup/draft.js";
import { words } from "../text/words.js";
import { cover } from "../ui/cover.js";
import { confirmDialog } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { languageSwitch } from "../ui/language.js";
import { seatOf } from "./screen.js";
import { linkField, linkWithCode } from "./share.js";

/** @typedef {(action: string, details?: object) => Promise<void>} Arrange */

/**
 * A match that has not started: who is there, a seat for a guest, the host's choices and the invitation.
 * @param {Game | undefined} game
 * @param {Match} match
 * @param {{session: Session, guest?: Guest, chat: Markup}} visitor who is no guest if only watching
 */
export function lobby(game, match, { session, guest, chat }) {
  const { here } = session;
  const host = here.find((name) => seatOf(match, name)?.state === "host");
  /** @type {Arrange | undefined} */
  const arrange = host ? (action, details) => session.act(host, "room", { action, ...details }) : undefined;
  const open = match.seats.some((seat) => seat.open);
  const awaited = here.filter((name) => seatOf(match, name)?.state === "awaited");
  // Automatic moves would betray players who share a screen: see Draft.autoWouldBetray.
  const mayJoin = guest?.isInvitedTo(match) && open && !(here.length && match.secrets && match.auto);
  return html`<main class="lobby">
    <section class="sheet">
      ${game ? cover(game) : nothing}
      <h2>${mayJoin && !here.length ? words.invited : words.status.waiting}</h2>
      <ol class="roster">
        ${match.seats.map((_, seat) => seatRow(game, match, seat, here, arrange))}
      </ol>
      ${guest && mayJoin ? joinForm(match, guest, here.length > 0) : nothing}
      ${awaited.length ? html`<button class="button primary" @click=${() => awaited.forEach((name) => session.act(name, "room", { action: "arrive" }))}>${words.join}</button>` : nothing}
      <p class="answer refused" role="alert">${guest?.refusal}</p>
      <p class="aside">
        ${guest && open && !guest.isInvitedTo(match) ? words.needsInvitation : words.waitingForGuests}
      </p>
      ${arrange ? hostChoices(match, arrange) : nothing} ${languageSwitch()}
    </section>
    ${
      here.length && open
        ? html`<section class="sheet invitation">
            <h2>${words.addGuest}</h2>
            ${linkWithCode(words.invitation, routes.match(match.id, match.invitation))}
            ${linkField(words.spectatorLink, routes.watch(match.id))}
          </section>`
        : nothing
    }
    ${chat}
  </main>`;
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
    <strong>${who}</strong>
    <small>${remark}</small>
    ${arrange && game && empty ? iconButton("bot", words.seatBot, () => arrange("bot", { player: name, bot: usualBot(game) })) : nothing}
    ${arrange && game && empty && match.seats.length > game.minPlayers ? iconButton("close", words.remove(who), () => arrange("remove", { player: name })) : nothing}
    ${
      arrange && name && state !== "host"
        ? iconButton("leave", words.freeSeat(name), () =>
            confirmDialog(words.freeSeat(name), words.freeSeatWarning, () => arrange("free", { player: name })),
          )
        : nothing
    }
  </li>`;
}

/** @type {(match: Match, guest: Guest, another: boolean) => Markup} */
function joinForm(match, guest, another) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    const field = event.target.guest;
    if (await guest.join(match, field.value)) field.value = "";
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
