/** @import { Match } from "../net/types.js" */
import { api, unlessStale } from "../net/api.js";
import { dueAmong, peopleAmong, seatOf } from "./seats.js";

/** What a covered screen keeps of a match. A new field is hidden until it is named here. */
const KEPT = /** @type {const} */ ([
  "id",
  "game",
  "status",
  "notice",
  "version",
  "step",
  "players",
  "seats",
  "secrets",
  "options",
  "timer",
  "auto",
  "acting",
  "meanwhile",
  "teams",
  "teamChat",
  "clock",
  "lot",
  "absentAfter",
  "rewinds",
  "rematch",
  "chat",
  "chatCount",
  "private",
]);

/** And what stands for the rest. */
const EMPTY = {
  you: null,
  prompt: null,
  decision: null,
  millisLeft: null,
  view: null,
  scene: null,
  proposal: null,
  legal: [],
  labels: {},
  confirm: [],
  drafts: [],
  compounds: [],
  events: [],
  canPropose: [],
  more: false,
  outcome: null,
  reason: null,
};

/**
 * Whose view a screen shows, when it may hold several seats. It follows whoever must decide. If its players have
 * secrets from each other, it shows one of them only from when they take it until they have decided, and otherwise
 * what is public. Somebody who is not waited for, but might move or change a pick, can take it for a visit.
 */
export class Secrecy {
  /** @type {string | null} */
  viewer = null;
  /** @type {Match | undefined} */
  #match;
  /** @type {Set<string>} Whose timers have been held for the decision in hand. */
  #held = new Set();
  /** @type {string[]} All who were asked the question that some are still answering. */
  #asked = [];
  /** @type {{name: string, lastStep: number} | undefined} */
  #visit;
  #seats;

  /** @param {Map<string, string>} seats the token of each seat on this screen, by its player's name */
  constructor(seats) {
    this.#seats = seats;
  }

  /**
   * Whether the screen must be covered between its players. One for whom a bot stands in may come back to it.
   * @param {Match} match
   */
  isShared(match) {
    return match.secrets && this.#here.filter((name) => seatOf(match, name)?.state !== "resigned").length > 1;
  }

  /**
   * Who must take the screen before the match can go on. Each is asked for in the same way, whatever moves they have.
   * @param {Match} match
   */
  awaited(match) {
    return match.you === null && match.status === "playing" ? dueAmong(match, this.#here)[0] : undefined;
  }

  /**
   * Who else may take the screen. Only what is public decides that, so the offer does not tell who has a move.
   * @param {Match} match
   */
  visitors(match) {
    if (match.status !== "playing" || this.#here.length < 2) return [];
    return peopleAmong(match, this.#here).filter(
      (name) => !match.acting.includes(name) && (match.meanwhile?.includes(name) || this.#asked.includes(name)),
    );
  }

  get isVisited() {
    return this.#visit !== undefined;
  }

  /** @param {number} step at which the visitor has moved */
  endVisitAfter(step) {
    if (this.#visit) this.#visit.lastStep = step;
  }

  /**
   * Chooses the viewer for this state of the match.
   * @param {Match} match
   */
  follow(match) {
    // While a game's jar is missing, the server cannot say that it has secrets.
    const viewer = match.secrets && this.#match?.secrets === false ? null : this.viewer;
    const [due, people] = [dueAmong(match, this.#here), peopleAmong(match, this.#here)];
    /** @param {string[]} names */
    const stays = (names) => names.find((name) => name === viewer);
    const { acting } = match;
    const sameQuestion =
      acting.every((name) => this.#asked.includes(name)) && acting.some((name) => this.#match?.acting.includes(name));
    if (!sameQuestion) this.#asked = acting;
    this.#match = match;
    const visit = this.#visit;
    if (visit?.name === viewer && match.step <= visit.lastStep && stays(this.visitors(match))) return viewer;
    this.#visit = undefined;
    // Somebody who is left alone at the screen still takes it first.
    return (this.viewer =
      match.secrets && this.#here.length > 1
        ? (stays(this.isShared(match) ? due : people) ?? null)
        : (stays(due) ?? due[0] ?? stays(people) ?? people[0] ?? this.#here[0] ?? null));
  }

  /** With secrets, only the viewer's. Without, always the first seat's, which saves connecting anew at each turn. */
  get streamToken() {
    return this.#seats.get(this.#match?.secrets ? (this.viewer ?? "") : this.#here[0]);
  }

  /**
   * What a covered screen shows: what is public, and what all seats share.
   * @param {Match} match as one of the seats sees it
   */
  async covered({ id, chat, chatCount, invitation, canPropose }) {
    return { ...(await api.match(id)), chat, chatCount, invitation, canPropose };
  }

  /**
   * Holds the timers of those who have yet to take the screen.
   * @param {Match} match
   */
  holdTimers(match) {
    const due = match.timer && this.isShared(match) ? dueAmong(match, this.#here) : [];
    const covered = due.filter((name) => name !== this.viewer);
    const newly = covered.filter((name) => !this.#held.has(name) || match.step !== this.#match?.step);
    this.#held = new Set(covered);
    return newly.map((name) => unlessStale(this.#holdTimer(match.id, name, true)));
  }

  /**
   * Gives the screen to a player, and gives their view.
   * @type {(match: Match, name: string) => Promise<Match>}
   */
  async uncover({ id, timer, secrets, acting }, name) {
    const held = timer && secrets && acting.includes(name);
    const match = await (held ? this.#holdTimer(id, name, false) : api.match(id, this.#seats.get(name)));
    this.viewer = name;
    this.#visit = { name, lastStep: Infinity };
    return match;
  }

  /**
   * Takes the screen from its viewer with no help from the server, and gives a match with an empty table.
   * @param {Match} match
   * @returns {Match}
   */
  cover(match) {
    this.viewer = null;
    this.#visit = undefined;
    const kept = /** @type {Pick<Match, (typeof KEPT)[number]>} */ (
      Object.fromEntries(KEPT.map((field) => [field, match[field]]))
    );
    return { ...kept, ...EMPTY };
  }

  get #here() {
    return [...this.#seats.keys()];
  }

  /** @type {(id: string, name: string, up: boolean) => Promise<Match>} A second token proves that the screen is shared. */
  #holdTimer(id, name, up) {
    const [, other] = [...this.#seats].find(([each]) => each !== name) ?? [];
    return api.act(id, this.#seats.get(name), "cover", { up, with: other });
  }
}
