/** @import { Game, SeatWish, Setup } from "../net/types.js" */
import { api } from "../net/api.js";
import { pins } from "../net/pins.js";
import { storage } from "../net/storage.js";
import { messageOf } from "../ui/failures.js";
import { USUAL_BOT } from "./bots.js";
import { byTeam } from "./teams.js";

/** @type {(team: SeatWish[]) => SeatWish} Named people stay in their team if another seat can go. */
const firstToMove = (team) => team.findLast((seat) => !seat.name) ?? team[team.length - 1];

/** What has been chosen so far in the form for a new match. */
export class Settings {
  /** @type {SeatWish[]} */
  seats = [];
  /** @type {Map<string, string>} Only those that the player has touched: a default may depend on other options. */
  options = new Map();
  /** Seconds for a decision, or 0. */
  timer = 0;
  /** @type {Setup["clock"]} */
  clock;
  auto = true;
  /** Whether the teams are drawn at the start. */
  lot = false;
  /** @type {string} What stands in the field for a name. */
  typed = storage.get("name") ?? "";
  /** The server's answer to the last name. */
  answer = { text: "", refused: false };

  /**
   * @param {Game} game
   * @param {() => void} changed
   */
  constructor(game, changed) {
    this.game = game;
    this.changed = changed;
  }

  /**
   * Keeps the form through a reload, which is how the language changes.
   * @param {AbortSignal} signal
   */
  outlastReloads(signal) {
    const { game, options, ...rest } = storage.get("draft") ?? {};
    storage.remove("draft");
    const [load] = performance.getEntriesByType("navigation");
    if (game === this.game.id && "type" in load && load.type === "reload")
      Object.assign(this, rest, { options: new Map(options) });
    const save = () => {
      const { seats, timer, clock, auto, lot, typed } = this;
      storage.set("draft", { game: this.game.id, options: [...this.options], seats, timer, clock, auto, lot, typed });
    };
    addEventListener("pagehide", save, { signal });
  }

  get names() {
    return this.seats.flatMap((seat) => seat.name ?? []);
  }

  get full() {
    return this.seats.length >= this.game.maxPlayers;
  }

  get missing() {
    return Math.max(0, this.game.minPlayers - this.seats.length);
  }

  /** A hand-over screen that went away by itself would tell the room that its player had no choice. */
  get autoWouldBetray() {
    return this.game.secrets && this.names.length > 1;
  }

  /** Adds the typed name, if the server takes it, and tells whether it did. */
  async addTyped() {
    const typed = this.typed;
    try {
      const { name, message } = await api.addPlayer(this.names, typed);
      if (!this.names.includes(name) && !this.full) this.seats.push({ name });
      if (this.typed === typed) this.typed = "";
      this.answer = { text: message, refused: false };
    } catch (error) {
      this.answer = { text: messageOf(error), refused: true };
    }
    this.changed();
    return !this.answer.refused;
  }

  /** A name that was typed but not added is meant to play too. Tells whether all is well. */
  async addIfTyped() {
    return !this.typed.trim() || this.full || this.addTyped();
  }

  addBot() {
    return this.#addAfterTyped(() => [{ bot: USUAL_BOT }]);
  }

  /** Adds the seats that are missing: bots, or else open seats if the game does not suit them. */
  fill() {
    const seat = () => (this.game.suitsBots ? { bot: USUAL_BOT } : {});
    return this.#addAfterTyped(() => Array.from({ length: this.missing }, seat));
  }

  addGuest() {
    return this.#addAfterTyped(() => [{}]);
  }

  /** @param {() => SeatWish[]} seats */
  async #addAfterTyped(seats) {
    if ((await this.addIfTyped()) && !this.full) this.seats.push(...seats());
    this.changed();
  }

  /** @param {SeatWish} seat */
  remove(seat) {
    const count = this.game.teams.length || 1;
    const teams = byTeam(this.seats, count);
    const [own, shrinking] = [this.seats.indexOf(seat), this.seats.length - 1].map((index) => teams[index % count]);
    own.splice(own.indexOf(seat), 1);
    if (own !== shrinking) own.push(...shrinking.splice(shrinking.indexOf(firstToMove(shrinking)), 1));
    this.seats = this.seats.slice(1).map((_, index) => teams[index % count][Math.floor(index / count)]);
    this.answer = { text: "", refused: false };
    this.changed();
  }

  /**
   * Has a seat trade places with one in a team that has some.
   * @type {(seat: SeatWish, team: number) => void}
   */
  move(seat, team) {
    const other = firstToMove(byTeam(this.seats, this.game.teams.length)[team]);
    this.seats = this.seats.map((each) => (each === seat ? other : each === other ? seat : each));
    this.changed();
  }

  /**
   * @param {string} [newPin] for the first person
   * @returns {Setup}
   */
  setup(newPin) {
    /** @param {string} name */
    const pinOf = (name) => (name === this.names[0] && newPin) || pins.of(name);
    return {
      game: this.game.id,
      options: Object.fromEntries([...this.options].filter(([, value]) => value.trim())),
      seats: this.seats.map((seat) => (seat.name ? { ...seat, pin: pinOf(seat.name) } : seat)),
      timer: this.timer || undefined,
      clock: this.clock,
      private: true,
      lot: this.lot,
      auto: this.auto && !this.autoWouldBetray,
    };
  }
}
