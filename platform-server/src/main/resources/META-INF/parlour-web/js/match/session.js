/** @import { Match } from "../net/types.js" */
import { api, ApiError, isPassing } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { History } from "./history.js";

const RETRY_MILLIS = 1000;

/**
 * This screen's part in a match: which seats it holds, whose eyes it looks through, and their moves. Requests go one
 * at a time, so answers are shown in order.
 */
export class Session {
  /** @type {Map<string, string>} The token of each seat on this screen, by its player's name. */
  seats = new Map();
  online = true;
  /** @type {Match | undefined} */
  #match;
  /** @type {string | null} */
  #viewer = null;
  #queue = Promise.resolve();
  #refreshing = false;
  /** @type {number | undefined} The version that the server last spoke of. */
  #announced;
  #history = new History();
  #id;
  #listener;
  #signal;

  /**
   * @param {string} id
   * @param {{show: (match: Match) => void, connectionChanged: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(id, listener, signal) {
    this.#id = id;
    this.#listener = listener;
    this.#signal = signal;
  }

  /**
   * Takes the seats that these tokens prove.
   * @param {string[]} tokens
   */
  sit(tokens) {
    return this.#inTurn(async () => {
      const views = await Promise.all(tokens.map((token) => api.match(this.#id, token).catch(ignoreLostSeat)));
      views.forEach((match, index) => {
        if (match?.you && !isBot(match, match.you)) this.seats.set(match.you, tokens[index]);
      });
      await this.#accept(await this.#fetch(), true);
    });
  }

  /**
   * Who must take the screen before the match can go on. Each player who must decide is asked for in the same way,
   * whatever moves they have.
   * @param {Match} match
   */
  awaited(match) {
    return match.you === null && match.status === "playing" ? this.#due(match)[0] : undefined;
  }

  /** @param {string} name */
  handOver(name) {
    return this.#inTurn(async () => {
      const match = await api.match(this.#id, this.seats.get(name));
      this.#viewer = name;
      await this.#accept(match);
    });
  }

  /** @param {number} [version] what the server says it has */
  async refresh(version) {
    this.#announced = version;
    if (this.#refreshing) return;
    this.#refreshing = true;
    await this.#inTurn(async () => {
      this.#refreshing = false;
      if (this.online && this.#announced === this.#match?.version) return;
      await this.#catchUp();
    });
  }

  /**
   * Sends a move until it is answered. Its decision's id sees to it that it is played only once.
   * @param {Match} asked
   * @param {string} move
   */
  play({ you, decision }, move) {
    return this.#inTurn(async () => {
      while (!this.#signal.aborted) {
        try {
          return await this.#accept(await api.move(this.#id, this.seats.get(you ?? ""), decision, move));
        } catch (error) {
          // Too late: time ran out, or another tab moved.
          if (error instanceof ApiError && error.status === 409) return this.#catchUp();
          if (!isPassing(error)) throw error;
          this.#setOnline(false);
          await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
        }
      }
    });
  }

  /**
   * @param {string} name
   * @param {string} bot
   */
  handToBot(name, bot) {
    return this.#inTurn(async () => {
      await api.handToBot(this.#id, this.seats.get(name), bot);
      keyring.drop(this.#id, this.seats.get(name));
      this.#stand(name);
      await this.#catchUp();
    });
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #catchUp() {
    try {
      await this.#accept(await this.#fetch());
    } catch (error) {
      if (!isPassing(error)) throw error;
      this.#setOnline(false);
    }
  }

  /** @returns {Promise<Match>} */
  async #fetch() {
    const viewer = this.#viewer;
    if (viewer === null) return api.match(this.#id);
    const match = await api.match(this.#id, this.seats.get(viewer)).catch(ignoreLostSeat);
    if (match?.you === viewer) return match;
    this.#stand(viewer);
    return this.#fetch();
  }

  /**
   * @param {Match} match
   * @param {boolean} [evenIfSame]
   */
  async #accept(match, evenIfSame) {
    while ((this.#viewer = this.#viewerFor(match)) !== match.you) match = await this.#fetch();
    match = await this.#history.complete(match, this.seats.get(match.you ?? ""));
    // After an outage the countdown may differ, though nothing else does.
    const same = this.online && match.version === this.#match?.version && match.you === this.#match.you;
    this.#setOnline(true);
    this.#match = match;
    if ((evenIfSame || !same) && !this.#signal.aborted) this.#listener.show(match);
  }

  /**
   * The screen follows whoever must decide. With secrets it shows only what is public until they have taken it.
   * @param {Match} match
   */
  #viewerFor(match) {
    const due = this.#due(match);
    const viewer = this.#viewer;
    if (viewer !== null && (due.length === 0 || due.includes(viewer))) return viewer;
    return match.secrets && this.seats.size > 1 ? null : (due[0] ?? [...this.seats.keys()][0] ?? null);
  }

  /** @param {Match} match */
  #due(match) {
    return match.acting.filter((name) => this.seats.has(name) && !isBot(match, name));
  }

  /** @param {string} name */
  #stand(name) {
    this.seats.delete(name);
    if (this.#viewer === name) this.#viewer = null;
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.#listener.connectionChanged();
  }
}

/** @type {(match: Match, name: string) => boolean} */
const isBot = (match, name) => Boolean(match.seats[match.players.indexOf(name)]?.bot);

/**
 * A token that the server does not know, as after an older backup was restored, holds no seat.
 * @param {unknown} error
 */
function ignoreLostSeat(error) {
  if (error instanceof ApiError && (error.status === 401 || error.status === 403)) return undefined;
  throw error;
}
