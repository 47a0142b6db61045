/** @import { SeatWish } from "../net/types.js" */
/** @import { Draft } from "./draft.js" */
import { html, live, nothing } from "../lit.js";
import { badge } from "../scene/marks.js";
import { words } from "../text/words.js";
import { withForm, withValue } from "../ui/forms.js";
import { icon, iconButton } from "../ui/icons.js";
import { offeredBots } from "./bots.js";
import { colourSeat, seatLists } from "./teams.js";

/**
 * Who will play: people on this screen, bots and guests.
 * @param {Draft} draft
 */
export function roster(draft) {
  const { teams, suitsBots } = draft.game;
  const toggleLot = () => {
    draft.lot = !draft.lot;
    draft.changed();
  };
  return html`<form class="field-row" @submit=${withForm(() => draft.addTyped())}>
      <input
        name="player"
        aria-label=${words.name}
        placeholder=${words.name}
        autocomplete="off"
        ?disabled=${draft.full}
        .value=${live(draft.typed)}
        @input=${withValue((value) => (draft.typed = value))}
      />
      <button class="button" ?disabled=${draft.full}>${words.addPlayer}</button>
    </form>
    <p class="answer ${draft.answer.refused ? "refused" : ""}" role="status">${draft.answer.text}</p>
    ${seatLists(teams, draft.seats, (seat) => seatRow(draft, seat, draft.seats.indexOf(seat)))}
    <div class="buttons" ?hidden=${draft.game.maxPlayers === 1}>
      ${
        suitsBots
          ? html`<button class="button quiet" ?disabled=${draft.full} @click=${() => draft.addBot()}>
              ${icon("bot")}${words.addBot}
            </button>`
          : nothing
      }
      <button class="button quiet" ?disabled=${draft.full} @click=${() => draft.addGuest()}>
        ${icon("letter")}${words.addGuest}
      </button>
      ${
        draft.seats.length && draft.missing > 1
          ? html`<button class="button quiet" @click=${() => draft.fill()}>
              ${icon(suitsBots ? "bot" : "letter")}${suitsBots ? words.fillWithBots : words.fillWithGuests}
            </button>`
          : nothing
      }
    </div>
    ${suitsBots ? nothing : html`<p class="aside">${words.noBots}</p>`}
    ${teams.length ? html`<label class="check"><input type="checkbox" name="lot" .checked=${live(draft.lot)} @change=${toggleLot} />${words.drawTeams}</label>` : nothing}`;
}

/**
 * @param {Draft} draft
 * @param {SeatWish} seat
 * @param {number} index
 */
function seatRow(draft, seat, index) {
  const who = seat.name ?? (seat.bot ? words.bot : words.openSeat);
  const { teams } = draft.game;
  const next = (index + 1) % teams.length;
  const mayMove = teams.length > 0 && next < draft.seats.length && !draft.lot && (seat.name || seat.bot);
  return html`<li>
    ${badge(colourSeat(index, teams.length), icon(seat.name ? "person" : seat.bot ? "bot" : "letter"))}
    <strong>${who}</strong>
    ${
      seat.bot
        ? html`<select aria-label=${words.botKind} @change=${withValue((bot) => (seat.bot = bot))}>
            ${offeredBots(draft.game).map((bot) => html`<option value=${bot} ?selected=${bot === seat.bot}>${words.botKinds[bot] ?? bot}</option>`)}
          </select>`
        : html`<small>${seat.name ? words.onThisScreen : words.byInvitation}</small>`
    }
    ${mayMove ? iconButton("swap", words.moveToTeam(who, teams[next]), () => draft.move(seat, next)) : nothing}
    ${iconButton("close", words.remove(who), () => draft.remove(seat))}
  </li>`;
}
