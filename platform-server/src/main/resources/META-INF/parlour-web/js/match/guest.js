/** @import { Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
import { html } from "../lit.js";
import { api, isTransient, randomId, untilAnswered } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { storage } from "../net/storage.js";
import { routes } from "../routes.js";
import { words } from "../text/words.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { messageOf } from "../ui/messages.js";

/** Somebody who has come to a match to play, and may have no seat yet. */
export class Guest {
  refusal = "";
  #joining = false;
  /** Whether they still expect a seat. */
  #expectsSeat;
  #invitation;
  #session;
  #changed;
  #signal;

  /**
   * @param {string | undefined} invitation
   * @param {Session} session
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(invitation, session, changed, signal) {
    this.#invitation = invitation;
    this.#expectsSeat = Boolean(invitation);
    this.#session = session;
    this.#changed = changed;
    this.#signal = signal;
  }

  /** @param {Match} match */
  isInvitedTo(match) {
    return !match.private || Boolean(this.#invitation ?? match.invitation);
  }

  /** @type {(match: Match, name: string) => Promise<boolean>} */
  async join({ id, invitation = this.#invitation }, name) {
    if (this.#joining) return false;
    this.#joining = true;
    // It is kept before it is sent, so the seat is not lost with the reply.
    const token = randomId();
    keyring.keep(id, [token]);
    try {
      await untilAnswered(() => api.join(id, { name, token, invitation }), this.#signal);
      if (!this.#session.seats.size) storage.set("name", name.trim());
      this.refusal = "";
    } catch (error) {
      if (!isTransient(error)) keyring.drop(id, token);
      this.refusal = messageOf(error);
    }
    await untilAnswered(() => this.#session.sit(keyring.tokens(id)), this.#signal);
    this.#joining = false;
    this.#changed();
    return !this.refusal;
  }

  /**
   * Tells them, once, if the last seat has gone.
   * @param {Match} match
   */
  follow(match) {
    const open = match.seats.some((seat) => seat.open);
    if (open || this.#joining || this.#session.seats.size) {
      this.#expectsSeat = this.#joining || (open && this.isInvitedTo(match));
    } else if (this.#expectsSeat) {
      this.#expectsSeat = false;
      openDialog(
        words.tooLate,
        () =>
          html`<p>${words.tooLateAbout}</p>
            <div class="buttons">
              <button class="button primary" @click=${closeDialog}>${words.watch}</button>
              <a class="button" href=${routes.home}>${words.allGames}</a>
            </div>`,
      );
    }
  }
}
