/** @import { Markup } from "../lit.js" */
/** @import { Game, Match } from "../net/types.js" */
/** @import { Guest } from "./guest.js" */
/** @import { Session } from "./session.js" */
import { html, live, nothing } from "../lit.js";
import { keyring } from "../net/keyring.js";
import { pins } from "../net/pins.js";
import { storage } from "../net/storage.js";
import { routes } from "../routes.js";
import { badge, markOf } from "../scene/marks.js";
import { USUAL_BOT } from "../setup/bots.js";
import { colourSeat, seatLists } from "../setup/teams.js";
import { words } from "../text/words.js";
import { coverPicture } from "../ui/cover.js";
import { confirmDialog } from "../ui/dialog.js";
import { withForm } from "../ui/forms.js";
import { icon, iconButton } from "../ui/icons.js";
import { languageSwitch } from "../ui/language.js";
import { alertChoices } from "./alerts.js";
import { giveUpSeats } from "./guest.js";
import { newPinField, typedPin } from "./pin.js";
import { awaitedAmong, hasOpenSeat, holdersOf, isOverDays, seatOf } from "./seats.js";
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
  const open = hasOpenSeat(match);
  const awaited = awaitedAmong(match, here);
  // Automatic moves would betray players who share a screen: see Settings.autoWouldBetray.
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
  const joining = html`${guest && mayJoin ? joinForm(match, guest, here.length > 0) : nothing}
    <p class="answer refused" role="alert">${guest?.refusal}</p>`;
  // The lists of two teams fill a phone's screen.
  const formFirst = match.teams.length > 0 && !here.length;
  return html`<main class="lobby">
    <section class="sheet">
      ${game ? coverPicture(game) : nothing}
      <h2>${heading}</h2>
      <p class="news" role="status">${news}</p>
      ${formFirst ? joining : nothing}
      ${seatLists(
        match.teams.map(({ name }) => name),
        [...match.seats.keys()],
        (seat) => seatRow(game, match, seat, session, arrange),
        (team) => teamOffer(match, team, session),
      )}
      ${match.lot && match.teams.length ? html`<p class="aside">${words.teamsWillBeDrawn}</p>` : nothing}
      ${awaited.length ? rematchAnswers(match, awaited, session) : nothing}
      <p class="aside">${mayJoin || here.length || !open ? words.waitingForGuests : howToJoin(match)}</p>
      ${formFirst ? nothing : joining} ${arrange ? hostChoices(game, match, arrange) : nothing}
      ${here.length && isOverDays(match) ? alertChoices() : nothing} ${languageSwitch()}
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

/** @type {(match: Match, team: number) => boolean} Whether it has an open seat, or a bot's. */
const hasRoom = ({ teams, seats }, team) =>
  teams[team].seats.some((seat) => seats[seat].open || (seats[seat].bot && seats[seat].state === null));

/** @type {(match: Match, team: number, session: Session) => Markup} For somebody who is alone at the screen. */
function teamOffer(match, team, session) {
  const [me, ...others] = session.here;
  const { name, seats } = match.teams[team];
  if (!me || others.length || match.lot || seats.includes(match.players.indexOf(me)) || !hasRoom(match, team))
    return nothing;
  return html`<button class="button quiet" @click=${() => session.act(me, "room", { action: "team", team })}>
    ${icon("swap")}${words.joinTeam(name)}
  </button>`;
}

/** @type {(match: Match, seat: number, session: Session, arrange?: Arrange) => Markup} To the next team that it can go to. */
function moveButton(match, seat, session, arrange) {
  const { teams, lot } = match;
  const player = match.players[seat];
  if (!player || lot || !(arrange || (session.seats.size > 1 && session.seats.has(player)))) return nothing;
  const others = teams.slice(1).map((_, step) => (seat + 1 + step) % teams.length);
  const team = others.find((each) => arrange || hasRoom(match, each));
  if (team === undefined) return nothing;
  return iconButton("swap", words.moveToTeam(player, teams[team].name), () =>
    arrange ? arrange("team", { player, team }) : session.act(player, "room", { action: "team", team }),
  );
}

/** @type {(game: Game | undefined, match: Match, seat: number, session: Session, arrange?: Arrange) => Markup} */
function seatRow(game, match, seat, session, arrange) {
  const { name, bot, state, absent } = match.seats[seat];
  const empty = !name || state === "awaited";
  const remark = bot
    ? words.bot
    : state === "awaited"
      ? words.notYetHere
      : name && session.seats.has(name)
        ? words.onThisScreen
        : absent
          ? words.away
          : "";
  const who = name ?? words.openSeat;
  return html`<li class=${empty ? "open" : ""}>
    ${badge(colourSeat(seat, match.teams.length), name ? markOf(match.players, seat) : icon("letter"))}
    <div><strong>${who}</strong><small>${remark}</small></div>
    ${moveButton(match, seat, session, arrange)}
    ${arrange && game?.suitsBots && empty ? iconButton("bot", words.seatBot, () => arrange("bot", { seat, bot: USUAL_BOT })) : nothing}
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

/** @type {(match: Match, guest: Guest, another: boolean) => Markup} */
function joinForm(match, guest, another) {
  /** @param {HTMLFormElement} form */
  async function submit(form) {
    const field = form.guest;
    const team = form.team?.value;
    if (await guest.join(field.value, team ? Number(team) : undefined, typedPin(form))) field.value = "";
  }
  return html`<form class="field-row join" @submit=${withForm(submit)}>
    ${match.teams.length && !match.lot ? teamField(match) : nothing}
    <label class="field"
      ><span>${another ? words.anotherHere : words.yourName}</span
      ><input name="guest" autocomplete="off" required value=${another ? "" : (storage.get("name") ?? "")}
    /></label>
    ${pins.asked || another ? nothing : newPinField(words.optionalPin)}
    <button class="button ${another ? "" : "primary"}">${words.join}</button>
  </form>`;
}

/** @type {(match: Match) => Markup} */
const teamField = (match) =>
  html`<label class="field team"
    ><span>${words.team}</span
    ><select name="team">
      <option value="">${words.anyTeam}</option>
      ${match.teams.map(({ name }, team) => html`<option value=${team} ?disabled=${!hasRoom(match, team)}>${name}</option>`)}
    </select></label
  >`;

/** @type {(game: Game | undefined, match: Match, arrange: Arrange) => Markup} */
function hostChoices(game, match, arrange) {
  const come = match.seats.filter(({ open, state }) => !open && state !== "awaited").length;
  const lacking = game && !game.suitsBots ? game.minPlayers - come : 0;
  const warning = game?.suitsBots === false ? words.startWithoutBots : words.startNowWarning;
  const start = () =>
    confirmDialog(words.startNow, match.teams.length ? `${warning} ${words.teamsEvened}` : warning, () =>
      arrange("start"),
    );
  return html`<label class="check">
      <input
        type="checkbox"
        name="lot"
        .checked=${live(match.lot)}
        @change=${() => arrange("lot", { on: !match.lot })}
      />${match.teams.length ? words.drawTeams : words.drawLots}
    </label>
    <button class="button" ?disabled=${lacking > 0} @click=${start}>${words.startNow}</button>
    ${lacking > 0 ? html`<p class="aside">${words.needPeople(lacking)}</p>` : nothing}`;
}
