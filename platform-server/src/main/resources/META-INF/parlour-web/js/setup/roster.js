/** @import { SeatWish } from "../net/types.js" */
/** @import { Draft } from "./draft.js" */
import { offeredBots } from "./draft.js";
import { html, live, nothing, repeat } from "../lit.js";
import { badge } from "../scene/marks.js";
import { words } from "../text/words.js";
import { withValue } from "../ui/forms.js";
import { icon, iconButton } from "../ui/icons.js";

/**
 * Who will play: people on this screen, bots and guests.
 * @param {Draft} draft
 */
export function roster(draft) {
  /** @param {SubmitEvent} event */
  function add(event) {
    event.preventDefault();
    draft.addTyped();
  }
  return html`<form class="field-row" @submit=${add}>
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
    <ol class="roster" aria-label=${words.players}>
      ${repeat(
        draft.seats,
        (seat) => seat,
        (seat, index) => seatRow(draft, seat, index),
      )}
    </ol>
    <div class="buttons" ?hidden=${draft.game.maxPlayers === 1}>
      <button class="button quiet" ?disabled=${draft.full} @click=${() => draft.addBot()}>
        ${icon("bot")}${words.addBot}
      </button>
      <button class="button quiet" ?disabled=${draft.full} @click=${() => draft.addGuest()}>
        ${icon("letter")}${words.addGuest}
      </button>
      ${
        draft.seats.length && draft.missing > 1
          ? html`<button class="button quiet" @click=${() => draft.fillWithBots()}>
              ${icon("bot")}${words.fillWithBots}
            </button>`
          : nothing
      }
    </div>`;
}

/**
 * @param {Draft} draft
 * @param {SeatWish} seat
 * @param {number} index
 */
function seatRow(draft, seat, index) {
  const who = seat.name ?? (seat.bot ? words.bot : words.openSeat);
  return html`<li>
    ${badge(index, icon(seat.name ? "person" : seat.bot ? "bot" : "letter"))}
    <strong>${who}</strong>
    ${
      seat.bot
        ? html`<select aria-label=${words.botKind} @change=${withValue((bot) => (seat.bot = bot))}>
            ${offeredBots(draft.game).map((bot) => html`<option value=${bot} ?selected=${bot === seat.bot}>${words.botKinds[bot] ?? bot}</option>`)}
          </select>`
        : html`<small>${seat.name ? words.onThisScreen : words.byInvitation}</small>`
    }
    ${iconButton("close", words.remove(who), () => draft.remove(seat))}
  </li>`;
}
