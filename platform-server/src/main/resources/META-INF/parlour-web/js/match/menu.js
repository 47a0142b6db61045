// The dialogs for what a player can do apart from moving.

/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
import { html, nothing } from "../lit.js";
import { routes } from "../routes.js";
import { USUAL_BOT } from "../setup/bots.js";
import { words } from "../text/words.js";
import { closeDialog, confirmDialog, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { alertChoices } from "./alerts.js";
import { giveUpSeats } from "./guest.js";
import { showNewPin } from "./pin.js";
import { peopleAmong, seatOf, teamOf } from "./seats.js";
import { showSeatLink } from "./share.js";

/** @type {(label: string, click: () => unknown, enabled?: boolean) => Markup} */
const item = (label, click, enabled = true) =>
  html`<button
    class="button"
    ?disabled=${!enabled}
    @click=${() => {
      closeDialog();
      return click();
    }}
  >
    ${label}
  </button>`;

/** @type {(match: Match, kind: string) => boolean} */
export const mayPropose = (match, kind) => match.canPropose.some((each) => each.kind === kind);

/** @type {(match: Match, session: Session) => Promise<void>} */
export async function showMenu(match, session) {
  const views = match.status === "playing" ? await session.views() : [];
  openDialog(
    words.table,
    () =>
      html`${views.map((view) => seatMenu(view, session))} ${alertChoices()}
        <div class="buttons">
          ${item(words.otherDevice, () => showSeatLink(match, session))}
          ${[...session.seats].map(([name, token]) => item(session.seats.size > 1 ? words.pinFor(name) : words.setPin, () => showNewPin(match.id, name, token)))}
        </div>`,
  );
}

/** @type {(match: Match, session: Session) => Markup} */
function seatMenu(match, session) {
  const name = match.you ?? "";
  const seat = seatOf(match, name);
  if (seat?.state === "resigned") return nothing;
  /** @param {string} kind */
  const propose = (kind) => session.act(name, "proposals", { kind });
  const friends = peopleAmong(
    match,
    match.players.filter((each) => each !== null),
  ).filter((each) => each !== name);
  const team = teamOf(match, name);
  const rivals = friends.filter((each) => !team || teamOf(match, each) !== team);
  const resignWarning = team ? words.resignFromTeam(name, team.name) : words.resignWarning(name);
  return html`<section class="seat-menu">
    ${session.seats.size > 1 ? html`<h3>${name}</h3>` : nothing}
    <div class="buttons">
      ${item(words.takeBack, () => propose("take-back"), mayPropose(match, "take-back"))}
      ${item(
        friends.length ? words.offerDraw : words.endMatch,
        () => (friends.length ? propose("end") : confirmDialog(words.endMatch, words.endWarning, () => propose("end"))),
        mayPropose(match, "end"),
      )}
      ${item(words.resign, () => confirmDialog(words.resign, resignWarning, () => session.act(name, "resign")))}
      ${match.clock && !seat?.bot ? rivals.map((player) => item(words.giveTime(player), () => session.act(name, "time", { player }))) : nothing}
    </div>
  </section>`;
}

/** @type {(match: Match, session: Session) => void} */
export const showLeave = (match, session) =>
  openDialog(
    words.leaveTitle,
    () =>
      html`<p>${match.status === "waiting" ? words.leaveRoomAbout : words.leaveAbout}</p>
        <div class="buttons">
          <a class="button primary" href=${routes.home}>${words.keepSeat}</a>
          ${peopleAmong(match, session.here).map((name) =>
            match.status === "waiting"
              ? item(words.giveUpSeat(name), () => giveUpSeats(match.id, [name], session))
              : html`<button
                  class="button"
                  @click=${() => session.act(name, "bot", { bot: USUAL_BOT }).then(closeDialog)}
                >
                  ${icon("bot")}${words.handToBot(name)}
                </button>`,
          )}
        </div>`,
  );
