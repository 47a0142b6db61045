/** @import { Match, Update } from "../net/types.js" */
import { api, ApiError, isTransient, randomId, unlessSeatLost, untilAnswered } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { watch } from "../net/watch.js";
import { History } from "./history.js";
import { dueAmong, peopleAmong, seatOf, viewerFor } from "./screen.js";

/** A countdown that is out by less than this is not worth drawing again. */
const CLOCK_SLACK_MILLIS = 1000;

/** Also how soon others are seen to be absent, since no event tells of that. */
const MOST_SECONDS_BETWEEN_VISITS = 15;

/**
 * This screen's part in a match: which seats it holds, whose eyes it looks through, and their moves. Requests go one
 * at a time, so answers are shown in order.
 */
export class Session {
  /** @type {Map<string, string>} The token of each seat on this screen, by its player's name. */
  seats = new Map();
  online = true;
  history = new History();

  /** @type {Match | undefined} */
  #match;
  /** @type {string | null} */
  #viewer = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #refreshing = false;
  /** @type {Update | undefined} The stream's latest event, unless a poll has come since. */
  #update;
  /** @type {((token: string | undefined) => void) | undefined} */
  #setStreamToken;
  #deadline = 0;
  /** @type {Set<string>} Who has been called to the screen for the decision in hand. */
  #called = new Set();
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

  get here() {
    return [...this.seats.keys()];
  }

  /** Who speaks for the screen, in chat and in proposals that are nobody's in particular. */
  get speaker() {
    const people = this.#match ? peopleAmong(this.#match, this.here) : [];
    return this.#viewer ?? people[0] ?? this.here[0];
  }

  /**
   * Takes the seats that these tokens prove.
   * @param {string[]} tokens
   */
  sit(tokens) {
    return this.#inTurn(async () => {
      const views = await Promise.all(tokens.map((token) => unlessSeatLost(api.match(this.#id, token))));
      views.forEach((match, index) => match?.you && this.seats.set(match.you, tokens[index]));
      await this.#accept(await this.#fetch(), true);
    });
  }

  /** Keeps up with the match from now on, and keeps its seats from being absent while the page is in sight. */
  follow() {
    this.#setStreamToken = watch(this.#id, this.#streamToken(), (update) => this.#refresh(update), this.#signal);
    const seconds = Math.min(MOST_SECONDS_BETWEEN_VISITS, (this.#match?.absentAfter ?? Infinity) / 3);
    const timer = setInterval(() => this.#visit(), seconds * 1000);
    document.addEventListener("visibilitychange", () => this.#visit(), { signal: this.#signal });
    this.#signal.addEventListener("abort", () => clearInterval(timer));
  }

  /**
   * Who must take the screen before the match can go on. Each player who must decide is asked for in the same way,
   * whatever moves they have.
   * @param {Match} match
   */
  awaited(match) {
    return match.you === null && match.status === "playing" ? dueAmong(match, this.here)[0] : undefined;
  }

  /** @param {string} name */
  handOver(name) {
    return this.#inTurn(async () => {
      const match = await (this.#match?.timer ? this.#cover(name, false) : api.match(this.#id, this.seats.get(name)));
      this.#viewer = name;
      await this.#accept(match);
    });
  }

  /**
   * Its decision's id sees to it that a move is played only once.
   * @param {Match} asked
   * @param {string} move
   */
  play({ you, decision }, move) {
    // A conflict needs no words: time ran out, or another tab moved.
    return this.#send(you ?? "", "moves", { decision, move }).catch(ignoreConflict);
  }

  /**
   * Does something other than move.
   * @param {string} name
   * @param {string} route
   * @param {object} [body]
   */
  act(name, route, body) {
    return this.#send(name, route, { ...body, id: randomId() });
  }

  /** What each seat here sees. */
  views() {
    return Promise.all([...this.seats.values()].map((token) => api.match(this.#id, token)));
  }

  /** Asks for a rematch with every seat here, and gives its id. */
  async rematch() {
    let next = "";
    for (const token of this.seats.values()) {
      next = (await untilAnswered(() => api.rematch(this.#id, token), this.#signal)).id;
      keyring.keep(next, [token]);
    }
    return next;
  }

  showEarlier() {
    this.history.goFurtherBack();
    return this.#inTurn(async () => this.#accept(await this.#fetch(), true));
  }

  /** @type {(name: string, route: string, body: object) => Promise<void>} */
  #send(name, route, body) {
    return this.#inTurn(async () => {
      const request = () => api.act(this.#id, this.seats.get(name), route, body);
      try {
        await this.#catchUp(await untilAnswered(request, this.#signal, () => this.#setOnline(false)));
      } catch (error) {
        if (this.#signal.aborted) return;
        await this.#catchUp();
        throw error;
      }
    });
  }

  #visit() {
    if (document.hidden) return;
    // The viewer's own visit is the refresh, which also reports any failure.
    const others = [...this.seats].filter(([name]) => name !== this.#viewer);
    Promise.allSettled(others.map(([, token]) => api.match(this.#id, token))).then(() => this.#refresh());
  }

  /** @param {Update} [update] */
  async #refresh(update) {
    this.#update = update;
    if (this.#refreshing) return;
    this.#refreshing = true;
    await this.#inTurn(async () => {
      this.#refreshing = false;
      // An event may be late: a move's own answer can be newer, and the screen can have changed hands.
      const { version = Infinity, match } = this.#update ?? {};
      const newer = version > (this.#match?.version ?? 0);
      if (newer || !this.online) await this.#catchUp(newer && match?.you === this.#viewer ? match : undefined);
    });
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Match} [latest] saves asking for it */
  async #catchUp(latest) {
    try {
      await this.#accept(latest?.you ? latest : await this.#fetch());
    } catch (error) {
      if (!isTransient(error)) throw error;
      this.#setOnline(false);
    }
  }

  /** @returns {Promise<Match>} */
  async #fetch() {
    const name = this.speaker;
    if (name === undefined) return api.match(this.#id);
    const match = await unlessSeatLost(api.match(this.#id, this.seats.get(name)));
    if (match?.you !== name) {
      this.seats.delete(name);
      this.#viewer = null;
      return this.#fetch();
    }
    if (name === this.#viewer || !match.secrets) return match;
    // A covered screen shows what is public, and what all seats share.
    const { chat, chatCount, invitation, canPropose } = match;
    return { ...(await api.match(this.#id)), chat, chatCount, invitation, canPropose };
  }

  /**
   * @param {Match} match
   * @param {boolean} [evenIfSame]
   */
  async #accept(match, evenIfSame) {
    if (await this.#tellServer(match)) match = await this.#fetch();
    while (this.#chooseViewer(match) !== match.you) match = await this.#fetch();
    const token = this.seats.get(match.you ?? "");
    match = await this.history.complete(match, (since) => api.match(this.#id, token, since));
    // A countdown can change with no new version, after an outage.
    const left = match.millisLeft ?? match.seats.find(({ clock }) => clock?.running)?.clock?.millisLeft;
    const deadline = left ? Date.now() + left : 0;
    const same =
      this.#match &&
      summary(match) === summary(this.#match) &&
      (!deadline || Math.abs(deadline - this.#deadline) < CLOCK_SLACK_MILLIS);
    this.#setOnline(true);
    this.#match = match;
    if ((same && !evenIfSame) || this.#signal.aborted) return;
    this.#deadline = deadline;
    this.#listener.show(match);
  }

  /**
   * Takes back the seats of people who were replaced, and holds the timers of those who have yet to take the screen.
   * Says whether it did either.
   * @param {Match} match
   */
  async #tellServer(match) {
    if (match.status !== "playing" || document.hidden) return false;
    const back = this.here.filter((name) => seatOf(match, name)?.state === "replaced");
    const shared = match.timer && match.secrets && this.seats.size > 1;
    const covered = shared ? dueAmong(match, this.here).filter((name) => name !== this.#viewer) : [];
    const calling = covered.filter((name) => !this.#called.has(name) || match.step !== this.#match?.step);
    this.#called = new Set(covered);
    const requests = [
      ...back.map((name) => api.act(this.#id, this.seats.get(name), "return", {})),
      ...calling.map((name) => this.#cover(name, true)),
    ];
    return (await Promise.all(requests.map((request) => request.catch(ignoreConflict)))).length > 0;
  }

  /** @type {(name: string, up: boolean) => Promise<Match>} A second token proves that the screen is shared. */
  #cover(name, up) {
    const [, other] = [...this.seats].find(([each]) => each !== name) ?? [];
    return api.act(this.#id, this.seats.get(name), "cover", { up, with: other });
  }

  /** @param {Match} match */
  #chooseViewer(match) {
    // While a game's jar is missing, the server cannot say that it has secrets.
    const trusted = !match.secrets || this.#match?.secrets !== false;
    this.#viewer = viewerFor(match, this.here, trusted ? this.#viewer : null);
    this.#setStreamToken?.(this.#streamToken(match));
    return this.#viewer;
  }

  /** With secrets, only the viewer's. Without, always the first seat's, which saves connecting anew at each turn. */
  #streamToken(match = this.#match) {
    return match?.secrets ? this.seats.get(this.#viewer ?? "") : [...this.seats.values()][0];
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.#listener.connectionChanged();
  }
}

/** @type {(match: Match) => string} The version, and whatever can change without it. */
const summary = ({ version, you, notice, seats, proposal, canPropose }) =>
  JSON.stringify([version, you, notice, seats.map(({ absent }) => absent), proposal, canPropose]);

/** @param {unknown} error */
function ignoreConflict(error) {
  if (!(error instanceof ApiError && error.status === 409)) throw error;
}
