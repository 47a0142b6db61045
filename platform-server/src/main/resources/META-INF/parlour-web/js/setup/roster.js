/** @import { SeatWish } from "../net/types.js" */
/** @import { Settings } from "./settings.js" */
import { html, live, nothing } from "../lit.js";
import { badge } from "../scene/marks.js";
import { words } from "../text/words.js";
import { withForm, withValue } from "../ui/forms.js";
import { icon, iconButton } from "../ui/icons.js";
import { offeredBots } from "./bots.js";
import { colourSeat, seatLists } from "./teams.js";

/**
 * Who will play: people on this screen, bots and guests.
 * @param {Settings} settings
 */
export function roster(settings) {
  const { teams, suitsBots } = settings.game;
  const toggleLot = () => {
    settings.lot = !settings.lot;
    settings.changed();
  };
  return html`<form class="field-row" @submit=${withForm(() => settings.addTyped())}>
      <input
        name="player"
        aria-label=${words.name}
        placeholder=${words.name}
        autocomplete="off"
        ?disabled=${settings.full}
        .value=${live(settings.typed)}
        @input=${withValue((value) => (settings.typed = value))}
      />
      <button class="button" ?disabled=${settings.full}>${words.addPlayer}</button>
    </form>
    <p class="answer ${settings.answer.refused ? "refused" : ""}" role="status">${settings.answer.text}</p>
    ${seatLists(teams, settings.seats, (seat) => seatRow(settings, seat, settings.seats.indexOf(seat)))}
    <div class="buttons" ?hidden=${settings.game.maxPlayers === 1}>
      ${
        suitsBots
          ? html`<button class="button quiet" ?disabled=${settings.full} @click=${() => settings.addBot()}>
              ${icon("bot")}${words.addBot}
            </button>`
          : nothing
      }
      <button class="button quiet" ?disabled=${settings.full} @click=${() => settings.addGuest()}>
        ${icon("letter")}${words.addGuest}
      </button>
      ${
        settings.seats.length && settings.missing > 1
          ? html`<button class="button quiet" @click=${() => settings.fill()}>
              ${icon(suitsBots ? "bot" : "letter")}${suitsBots ? words.fillWithBots : words.fillWithGuests}
            </button>`
          : nothing
      }
    </div>
    ${suitsBots ? nothing : html`<p class="aside">${words.noBots}</p>`}
    ${teams.length ? html`<label class="check"><input type="checkbox" name="lot" .checked=${live(settings.lot)} @change=${toggleLot} />${words.drawTeams}</label>` : nothing}`;
}

/**
 * @param {Settings} settings
 * @param {SeatWish} seat
 * @param {number} index
 */
function seatRow(settings, seat, index) {
  const who = seat.name ?? (seat.bot ? words.bot : words.openSeat);
  const { teams } = settings.game;
  const next = (index + 1) % teams.length;
  const mayMove = teams.length > 0 && next < settings.seats.length && !settings.lot && (seat.name || seat.bot);
  return html`<li>
    ${badge(colourSeat(index, teams.length), icon(seat.name ? "person" : seat.bot ? "bot" : "letter"))}
    <strong>${who}</strong>
    ${
      seat.bot
        ? html`<select aria-label=${words.botKind} @change=${withValue((bot) => (seat.bot = bot))}>
            ${offeredBots(settings.game).map((bot) => html`<option value=${bot} ?selected=${bot === seat.bot}>${words.botKinds[bot] ?? bot}</option>`)}
          </select>`
        : html`<small>${seat.name ? words.onThisScreen : words.byInvitation}</small>`
    }
    ${mayMove ? iconButton("swap", words.moveToTeam(who, teams[next]), () => settings.move(seat, next)) : nothing}
    ${iconButton("close", words.remove(who), () => settings.remove(seat))}
  </li>`;
}
