/** @import { Match, Update } from "./types.js" */
import { api, isTransient, untilAnswered } from "./api.js";
import { Queue } from "./queue.js";
import { watch } from "./watch.js";

/**
 * @typedef {object} Listener
 * @property {() => number} version of the match that is shown
 * @property {(latest?: Match) => Promise<void>} catchUp shows the match, and asks for it unless it is given
 * @property {() => void} changed is called when the page should show `online` and `unsent` afresh
 */

/** The transport for one match: its requests in order, each sent until it is answered, and its event stream. */
export class Connection {
  online = true;
  /** How many of the player's actions the server has yet to answer. */
  unsent = 0;

  #queue = new Queue();
  #refreshing = false;
  /** @type {Update | undefined} The stream's latest event, unless a poll has come since. */
  #update;
  /** @type {string | undefined} */
  #token;
  /** @type {((token: string | undefined) => void) | undefined} */
  #setStreamToken;
  #id;
  #listener;
  #signal;

  /**
   * @param {string} id
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(id, listener, signal) {
    this.#id = id;
    this.#listener = listener;
    this.#signal = signal;
  }

  /** @param {() => Promise<void>} task runs after every request so far */
  inTurn(task) {
    return this.#queue.add(task);
  }

  /** Keeps up with the match from now on. */
  follow() {
    this.#setStreamToken = watch(this.#id, this.#token, (update) => this.refresh(update), this.#signal);
  }

  /** @param {string | undefined} token of the seat whose view the stream is to carry */
  listenAs(token) {
    this.#setStreamToken?.(token);
    this.#token = token;
  }

  /** @type {(token: string | undefined, route: string, body: object) => Promise<void>} */
  async send(token, route, body) {
    const request = () => api.act(this.#id, token, route, body);
    try {
      await this.#asUnsent(() =>
        this.inTurn(async () =>
          this.#catchUp(await untilAnswered(request, this.#signal, () => this.#setOnline(false))),
        ),
      );
    } catch (error) {
      if (!(this.#signal.aborted && isTransient(error))) throw error;
    }
  }

  /**
   * Asks what a move would lead to. That changes nothing, so it waits for no other request. A part that is only tried
   * comes with a signal that drops it, and is no move that has yet to be sent.
   * @type {(token: string | undefined, body: object, dropped?: AbortSignal) => Promise<Match>}
   */
  preview(token, body, dropped) {
    const signal = dropped ? AbortSignal.any([dropped, this.#signal]) : this.#signal;
    const request = () => api.act(this.#id, token, "draft", body);
    const ask = async () => {
      const preview = await untilAnswered(request, signal, () => this.#setOnline(false));
      if (!this.online) this.refresh();
      return preview;
    };
    return dropped ? this.#refreshingIfRefused(ask) : this.#asUnsent(ask);
  }

  /** @type {<T>(request: () => Promise<T>) => Promise<T>} */
  async #asUnsent(request) {
    this.unsent++;
    // The page shows unsent actions only while it is offline.
    if (!this.online) this.#listener.changed();
    try {
      return await this.#refreshingIfRefused(request);
    } finally {
      this.unsent--;
      this.#listener.changed();
    }
  }

  /** @type {<T>(request: () => Promise<T>) => Promise<T>} A refusal often means that the page is behind. */
  async #refreshingIfRefused(request) {
    try {
      return await request();
    } catch (error) {
      if (!this.#signal.aborted) await this.refresh();
      throw error;
    }
  }

  /** @param {Update} [update] the stream's event, if that is the reason */
  async refresh(update) {
    this.#update = update;
    if (this.#refreshing) return;
    this.#refreshing = true;
    await this.inTurn(async () => {
      this.#refreshing = false;
      // An event may be late: a move's own answer can be newer.
      const { version = Infinity, match } = this.#update ?? {};
      const newer = version > this.#listener.version();
      if (newer || !this.online) await this.#catchUp(newer ? match : undefined);
    });
  }

  /** @param {Match} [latest] */
  async #catchUp(latest) {
    try {
      await this.#listener.catchUp(latest);
      this.#setOnline(true);
    } catch (error) {
      if (!isTransient(error)) throw error;
      this.#setOnline(false);
    }
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.#listener.changed();
  }
}
