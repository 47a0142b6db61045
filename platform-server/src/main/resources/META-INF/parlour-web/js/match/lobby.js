/** @import { Game, Match } from "../net/types.js" */
import { html, nothing } from "../lit.js";
import { routes } from "../routes.js";
import { badge, seatBadge } from "../scene/marks.js";
import { words } from "../text/words.js";
import { cover } from "../ui/cover.js";
import { icon } from "../ui/icons.js";
import { linkField, linkWithCode } from "./share.js";

/**
 * A match with open seats: who is there, a seat for a guest, and the invitation.
 * @param {Game | undefined} game
 * @param {Match} match
 * @param {{here: string[], refusal: string, join?: (name: string) => void}} visitor who cannot join if only watching
 */
export function lobby(game, match, { here, refusal, join }) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    join?.(String(new FormData(event.target).get("guest")));
  }
  // Automatic moves would betray players who share a screen: see Draft.autoWouldBetray.
  const mayJoin = join && !(here.length && match.secrets && match.auto);
  return html`<main class="lobby">
    <section class="sheet">
      ${game ? cover(game) : nothing}
      <h2>${join && !here.length ? words.invited : words.status.waiting}</h2>
      <ol class="roster">
        ${match.seats.map(
          ({ name, bot }, seat) =>
            html`<li class=${name ? "" : "open"}>
              ${name ? seatBadge(match.players, seat) : badge(seat, icon("letter"))}
              <strong>${name ?? words.openSeat}</strong>
              <small>${bot ? words.bot : name && here.includes(name) ? words.onThisScreen : ""}</small>
            </li>`,
        )}
      </ol>
      ${
        mayJoin
          ? html`<form class="field-row" @submit=${submit}>
              <label class="field"
                ><span>${here.length ? words.anotherHere : words.yourName}</span
                ><input name="guest" autocomplete="off" required
              /></label>
              <button class="button ${here.length ? "" : "primary"}">${words.join}</button>
            </form>`
          : nothing
      }
      <p class="answer refused" role="alert">${refusal}</p>
      <p class="aside">${words.waitingForGuests}</p>
    </section>
    ${
      here.length
        ? html`<section class="sheet invitation">
            <h2>${words.addGuest}</h2>
            ${linkWithCode(words.invitation, routes.match(match.id))}
            ${linkField(words.spectatorLink, routes.watch(match.id))}
          </section>`
        : nothing
    }
  </main>`;
}
