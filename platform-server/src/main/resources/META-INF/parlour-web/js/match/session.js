/** @import { Match } from "../net/types.js" */
import { api, ApiError, randomId, unlessSeatLost } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { words } from "../text/words.js";
import { History } from "./history.js";
import { stayPresent, takeSeatsBack } from "./presence.js";
import { peopleAmong } from "./seats.js";
import { Secrecy } from "./secrecy.js";

/** A countdown that is out by less than this is not worth drawing again. */
const CLOCK_SLACK_MILLIS = 1000;
/** A player at a shared screen passes it on after their move, whether or not the server has answered. */
const LONGEST_UNCOVERED_MILLIS = 2000;

/** This screen's part in a match: the seats that it holds, what they do, and the match as it may be shown. */
export class Session {
  /** @type {Map<string, string>} The token of each seat on this screen, by its player's name. */
  seats = new Map();
  history = new History();
  secrecy = new Secrecy(this.seats);
  /** @type {Connection} */
  connection;

  /** @type {Match | undefined} */
  #match;
  /** What was last shown, so that the same is not drawn again. */
  #shown = { summary: "", deadline: 0 };
  #id;
  #show;
  #signal;

  /**
   * @param {string} id
   * @param {{show: (match: Match) => void, connectionChanged: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(id, { show, connectionChanged }, signal) {
    this.#id = id;
    this.#show = show;
    this.#signal = signal;
    this.connection = new Connection(
      id,
      {
        version: () => this.#match?.version ?? 0,
        catchUp: async (latest) => this.#accept(latest?.you ? latest : await this.#fetch()),
        changed: () => {
          // The turn has passed, and the public view cannot be had.
          if (!this.connection.online && this.#match?.you !== this.secrecy.viewer) this.cover();
          connectionChanged();
        },
      },
      signal,
    );
  }

  get here() {
    return [...this.seats.keys()];
  }

  /** Who speaks for the screen, in chat and in proposals that are nobody's in particular. */
  get speaker() {
    const people = this.#match ? peopleAmong(this.#match, this.here) : [];
    return this.secrecy.viewer ?? people[0] ?? this.here[0];
  }

  /**
   * Takes the seats that these tokens prove.
   * @param {string[]} tokens
   */
  sit(tokens) {
    return this.#showAfresh(async () => {
      const views = await Promise.all(tokens.map((token) => unlessSeatLost(api.match(this.#id, token))));
      views.forEach((match, index) => match?.you && this.seats.set(match.you, tokens[index]));
    });
  }

  follow() {
    this.connection.follow();
    const others = () => [...this.seats].flatMap(([name, token]) => (name === this.speaker ? [] : token));
    if (this.#match) stayPresent(this.#match, others, () => this.connection.refresh(), this.#signal);
  }

  /** @type {(match: Match, name: string) => Promise<void>} */
  handOver(match, name) {
    return this.connection.inTurn(async () => this.#accept(await this.secrecy.uncover(match, name)));
  }

  /** Ends the visit of somebody who took the screen without being waited for. */
  handBack() {
    this.cover();
    this.secrecy.endVisitAfter(-1);
    return this.#showAfresh(() => {});
  }

  /** Covers a shared screen at once, even with no network. */
  cover() {
    if (!this.#match?.you || !this.secrecy.isShared(this.#match)) return;
    this.#shown.summary = "";
    this.#show((this.#match = this.secrecy.cover(this.#match)));
    this.connection.listenAs(undefined);
    this.connection.refresh();
  }

  /**
   * A move carries its decision's id, so one that is sent twice is played once.
   * @param {Match} asked
   * @param {string} move
   */
  async play({ you, decision, step }, move) {
    this.secrecy.endVisitAfter(step);
    await this.#asMove(you, () => this.connection.send(this.seats.get(you ?? ""), "moves", { decision, move }));
  }

  /**
   * What a move would lead to.
   * @param {Match} asked
   * @param {string} move
   * @param {AbortSignal} [dropped] given for a part that is only tried. Without it, a slow answer covers a shared screen, as for a move
   */
  preview({ you, decision }, move, dropped) {
    const request = () => this.connection.preview(this.seats.get(you ?? ""), { decision, move }, dropped);
    return dropped ? this.#explained(you, request) : this.#asMove(you, request);
  }

  /**
   * Does something other than move.
   * @param {string} name
   * @param {string} route
   * @param {object} [body]
   */
  act(name, route, body) {
    return this.connection.send(this.seats.get(name), route, { ...body, id: randomId() });
  }

  /** What each seat here sees. */
  views() {
    return Promise.all([...this.seats.values()].map((token) => api.match(this.#id, token)));
  }

  showEarlier() {
    return this.#showAfresh(() => this.history.goFurtherBack());
  }

  /** @type {<T>(name: string | null, request: () => Promise<T>) => Promise<T>} */
  #asMove(name, request) {
    const timer = setTimeout(() => this.cover(), LONGEST_UNCOVERED_MILLIS);
    return this.#explained(name, request).finally(() => clearTimeout(timer));
  }

  /** @type {<T>(name: string | null, request: () => Promise<T>) => Promise<T>} */
  async #explained(name, request) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // The server says who was first, which is no secret.
      if (error.answer.code === "stale") throw error.answer.first ? error : new ApiError(error.status, words.movedOn);
      // The reason may name a card, so it is not for whoever has the screen now.
      throw this.secrecy.viewer === name ? error : new ApiError(error.status, words.notPlayed);
    }
  }

  /** @param {() => unknown} change */
  #showAfresh(change) {
    return this.connection.inTurn(async () => {
      await change();
      this.#shown.summary = "";
      await this.#accept(await this.#fetch());
    });
  }

  /** @returns {Promise<Match>} */
  async #fetch() {
    const name = this.speaker;
    if (name === undefined) return api.match(this.#id);
    const match = await unlessSeatLost(api.match(this.#id, this.seats.get(name)));
    if (match?.you !== name) {
      this.seats.delete(name);
      this.secrecy.viewer = null;
      return this.#fetch();
    }
    return name === this.secrecy.viewer || !match.secrets ? match : this.secrecy.covered(match);
  }

  /** @param {Match} match */
  async #accept(match) {
    this.here.filter((name) => !match.players.includes(name)).forEach((name) => this.seats.delete(name));
    if (match.status === "playing" && !document.hidden) {
      const requests = [...takeSeatsBack(match, this.seats), ...this.secrecy.holdTimers(match)];
      if ((await Promise.all(requests)).length) match = await this.#fetch();
    }
    while (this.secrecy.follow(match) !== match.you) match = await this.#fetch();
    this.connection.listenAs(this.secrecy.streamToken);
    const token = this.seats.get(match.you ?? "");
    match = await this.history.complete(match, (since) => api.match(this.#id, token, since));
    // The screen may have been covered meanwhile.
    if (match.you !== this.secrecy.viewer || this.#signal.aborted) return;
    this.#match = match;
    if (this.#isNew(match)) this.#show(match);
  }

  /**
   * Whether the version has changed, or something that can change without it, as a countdown does after an outage.
   * @param {Match} match
   */
  #isNew({ version, you, notice, seats, proposal, canPropose, canChange, millisLeft }) {
    const absences = seats.map(({ absent }) => absent);
    const summary = JSON.stringify([version, you, notice, absences, proposal, canPropose, canChange]);
    const left = millisLeft ?? seats.find(({ clock }) => clock?.running)?.clock?.millisLeft;
    const deadline = left ? Date.now() + left : 0;
    const onTime = !deadline || Math.abs(deadline - this.#shown.deadline) < CLOCK_SLACK_MILLIS;
    if (summary === this.#shown.summary && onTime) return false;
    this.#shown = { summary, deadline };
    return true;
  }
}
