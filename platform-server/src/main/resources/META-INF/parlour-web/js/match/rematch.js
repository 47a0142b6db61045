/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
import { html } from "../lit.js";
import { api, ApiError, glancesWith, randomId, untilAnswered } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { Queue } from "../net/queue.js";
import { watch } from "../net/watch.js";
import { routes } from "../routes.js";
import { words } from "../text/words.js";
import { giveUpSeats } from "./guest.js";
import { awaitedAmong, hasOpenSeat } from "./seats.js";

/** The chat goes back through so many matches. */
const MOST_PREVIOUS = 5;

/** How a match is linked to those before and after it. A token holds its seat in all of them. */
export class Rematch {
  /** @type {Match[]} The matches that led to this one, the latest first. */
  previous = [];
  /** @type {Match | undefined} The rematch, as a seat here sees it if there is one. */
  next;
  #following = false;
  #queue = new Queue();
  #id;
  #session;
  #changed;
  #signal;

  /**
   * @param {string} id of the match on the screen
   * @param {Session} session
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(id, session, changed, signal) {
    this.#id = id;
    this.#session = session;
    this.#changed = changed;
    this.#signal = signal;
  }

  async lookBack() {
    const [token] = keyring.tokens(this.#id);
    for (let id = keyring.entry(this.#id)?.previous; id && this.previous.length < MOST_PREVIOUS;) {
      try {
        this.previous.push(await api.glance(id, token));
      } catch (error) {
        // An earlier match is wanted only for its chat, so the page can do without it.
        if (error instanceof ApiError) return;
        throw error;
      }
      id = keyring.entry(id)?.previous;
    }
  }

  /**
   * Follows the rematch, once somebody has asked for one.
   * @param {Match} match
   */
  follow({ rematch }) {
    if (!rematch || this.#following || !this.#session.seats.size) return;
    this.#following = true;
    watch(rematch, undefined, () => this.#refresh(rematch), this.#signal);
    this.#refresh(rematch);
  }

  /**
   * Acts in the rematch, for a player who has a seat there.
   * @type {(name: string, route: string, body: object) => Promise<void>}
   */
  async act(name, route, body) {
    const [id = "", request] = [this.next?.id, { ...body, id: randomId() }];
    await untilAnswered(() => api.act(id, this.#session.seats.get(name), route, request), this.#signal);
    await this.#refresh(id);
  }

  /**
   * What can be done about playing again.
   * @param {Match} match
   * @returns {Markup}
   */
  offer({ game, rematch }) {
    /** @type {(label: string, address: string) => Markup} */
    const link = (label, address) => html`<a class="button primary" href=${address}>${label}</a>`;
    /** @type {(label: string) => Markup} */
    const join = (label) => html`<button class="button primary" @click=${() => this.#join()}>${label}</button>`;
    /** @type {(text: string) => Markup} */
    const remark = (text) => html`<p class="rematch" role="status">${text}</p>`;
    const { next } = this;
    if (!this.#session.seats.size)
      return rematch ? link(words.watchRematch, routes.watch(rematch)) : link(words.newMatch, routes.game(game));
    if (!next) return join(rematch ? words.joinRematch : words.playAgain);
    if (!next.you) {
      const declined = keyring.entry(next.id)?.seat === "left";
      return html`${remark(declined ? words.youDeclined : words.rematchSeatGone)}
      ${declined && hasOpenSeat(next) ? join(words.joinRematch) : link(words.watchRematch, routes.watch(next.id))}`;
    }
    const awaited = awaitedAmong(next, this.#session.here);
    if (!awaited.length) return link(words.goToRematch, routes.match(next.id));
    const there = next.seats.flatMap(({ name, bot, state }) => (name && !bot && state !== "awaited" ? name : []));
    return html`${remark(there.length ? words.wantRematch(there) : words.rematchOffered)}${join(words.joinRematch)}
      <button class="button" @click=${() => giveUpSeats(next.id, awaited, this)}>${words.decline}</button>`;
  }

  async #join() {
    let next = "";
    for (const token of this.#session.seats.values()) {
      next = (await untilAnswered(() => api.rematch(this.#id, token), this.#signal)).id;
      keyring.keepRematch(this.#id, next, [token]);
    }
    if (!this.#signal.aborted) location.hash = routes.match(next);
  }

  /** @param {string} id */
  #refresh(id) {
    return this.#queue.add(async () => {
      const tokens = [...this.#session.seats.values()];
      try {
        this.next = (await glancesWith(id, tokens))[0] ?? (await api.glance(id));
      } catch (error) {
        // The next poll tries again, and joining would say what is wrong.
        if (error instanceof ApiError) return;
        throw error;
      }
      if (!this.next.you) keyring.noteSeatGone(id);
      else if (!keyring.entry(this.#id)?.rematchKept) keyring.keepRematch(this.#id, id, tokens);
      this.#changed();
    });
  }
}
