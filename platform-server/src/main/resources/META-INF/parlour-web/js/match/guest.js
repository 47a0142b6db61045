/** @import { Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
import { html, nothing } from "../lit.js";
import { api, isTransient, playersOf, randomId, untilAnswered } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { pins } from "../net/pins.js";
import { storage } from "../net/storage.js";
import { routes } from "../routes.js";
import { words } from "../text/words.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { messageOf } from "../ui/failures.js";
import { showRecovery } from "./pin.js";
import { hasOpenSeat } from "./seats.js";

/** Somebody who has come to a match to play, and may have no seat yet, or no longer. */
export class Guest {
  refusal = "";
  /** @type {string | undefined} The invitation, as far as they know it. */
  invitation;
  #joining = false;
  /** Whether they still expect a seat. */
  #expectsSeat;
  #id;
  #session;
  #changed;
  #signal;

  /**
   * @param {string} id
   * @param {string | undefined} invitation from the link
   * @param {Session} session
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(id, invitation, session, changed, signal) {
    this.invitation = invitation ?? keyring.entry(id)?.invitation;
    this.#expectsSeat = Boolean(invitation);
    this.#id = id;
    this.#session = session;
    this.#changed = changed;
    this.#signal = signal;
  }

  /** How they came to have no seat, if they once had one. */
  get lostSeat() {
    const seat = keyring.entry(this.#id)?.seat;
    return seat === "lost" ? words.seatFreed : seat === "left" ? words.youLeft : "";
  }

  /** @param {Match} match */
  isInvitedTo(match) {
    const inDoubt = !this.#session.seats.size && keyring.entry(this.#id)?.seat === "held";
    return !inDoubt && (!match.private || Boolean(this.invitation));
  }

  /** @type {(name: string, team?: number, newPin?: string) => Promise<boolean>} */
  async join(name, team, newPin) {
    if (this.#joining) return false;
    this.#joining = true;
    // It is kept before it is sent, so the seat is not lost with the reply.
    const token = randomId();
    keyring.keep(this.#id, [token]);
    try {
      await untilAnswered(
        () => api.join(this.#id, { name, token, team, pin: newPin ?? pins.of(name), invitation: this.invitation }),
        this.#signal,
        (error) => this.#refuse(error),
      );
      if (!this.#session.seats.size) storage.set("name", name.trim());
      pins.keep(name, newPin);
      this.refusal = "";
    } catch (error) {
      if (!isTransient(error)) keyring.drop(this.#id, token);
      this.#refuse(error);
    }
    try {
      await untilAnswered(() => this.#session.sit(keyring.tokens(this.#id)), this.#signal);
    } finally {
      this.#joining = false;
    }
    this.#changed();
    return !this.refusal;
  }

  /**
   * Notes whether they have a seat, and tells them, once, if they have lost it or the last one has gone.
   * @param {Match} match
   */
  async follow(match) {
    const entry = keyring.entry(this.#id);
    if (this.#session.seats.size) {
      this.invitation = match.invitation;
      this.#expectsSeat = false;
      // Each save makes the other tabs look again.
      if (entry?.seat !== "held" || entry.invitation !== match.invitation)
        keyring.note(this.#id, { seat: "held", invitation: match.invitation });
      return;
    }
    if (entry?.seat === "held") {
      // Another tab may have just taken one.
      if ((await playersOf(this.#id, entry.tokens)).length || this.#signal.aborted) return;
      if (keyring.noteSeatGone(this.#id) && match.status !== "waiting") tell(words.noSeat, this.lostSeat);
    }
    // The invitation changes when a host frees a seat.
    if (keyring.entry(this.#id)?.seat === "lost" && this.invitation === entry?.invitation) this.invitation = undefined;
    const open = hasOpenSeat(match);
    if (!open && this.#expectsSeat && !this.#joining && !this.lostSeat) tell(words.tooLate, words.tooLateAbout, match);
    this.#expectsSeat = this.#joining || (open && this.isInvitedTo(match));
    // The page was drawn while the seat was being checked, so it still shows the seat as held.
    if (entry?.seat === "held") this.#changed();
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.refusal = messageOf(error);
    this.#changed();
  }
}

/**
 * Gives up seats in a match that has not started.
 * @type {(id: string, names: string[], match: Pick<Session, "act">) => Promise<void>}
 */
export async function giveUpSeats(id, names, match) {
  // Noted first, so that no tab takes it for the host's doing.
  keyring.note(id, { leaving: true });
  try {
    for (const name of names) await match.act(name, "room", { action: "free", player: name });
    if (!(await playersOf(id, keyring.tokens(id))).length) keyring.noteSeatGone(id);
  } finally {
    keyring.note(id, { leaving: false });
  }
}

/** @type {(title: string, text: string, full?: Match) => void} Somebody who finds a match full may be one of its players. */
const tell = (title, text, full) =>
  openDialog(
    title,
    () =>
      html`<p>${text}</p>
        <div class="buttons">
          <button class="button primary" @click=${closeDialog}>${words.watch}</button>
          ${full ? html`<button class="button" @click=${() => showRecovery(full)}>${words.iAmAPlayer}</button>` : nothing}
          <a class="button" href=${routes.home}>${words.allGames}</a>
        </div>`,
  );
