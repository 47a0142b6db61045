// What the HTTP API sends, apart from scenes.

/** @import { Scene } from "../scene/types.js" */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {string} summary
 * @property {number} minPlayers
 * @property {number} maxPlayers
 * @property {boolean} secrets
 * @property {string} [cover]
 * @property {Option[]} options
 * @property {string[]} bots
 */

/**
 * @typedef {object} Option
 * @property {string} key
 * @property {"range" | "choice" | "text"} kind
 * @property {string} about
 * @property {string} default
 * @property {number} [min]
 * @property {number} [max]
 * @property {{value: string, about: string}[]} [choices]
 */

/** @typedef {{name?: string, bot?: string}} SeatWish A person, a bot, or with neither a seat for a guest. */

/**
 * @typedef {object} Setup
 * @property {string} game
 * @property {Record<string, string>} options
 * @property {SeatWish[]} seats
 * @property {number} [timer]
 * @property {boolean} auto
 */

/** @typedef {{id: string, seats: {token?: string}[]}} Created */
/** @typedef {{name: string | null, bot: string | null, open: boolean}} Seat */
/** @typedef {{step: number, text: string}} MatchEvent */
/** @typedef {{player: string, rank: number, result?: "win" | "draw" | "loss", score?: number}} Standing */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {string} game
 * @property {"waiting" | "playing" | "suspended" | "over"} status
 * @property {number} version
 * @property {number} step
 * @property {number} [steps] How many there are in all, in a replay.
 * @property {(string | null)[]} players
 * @property {Seat[]} seats
 * @property {string | null} you
 * @property {string[]} acting
 * @property {string | null} prompt
 * @property {string | null} decision
 * @property {string[]} legal
 * @property {Record<string, string>} labels
 * @property {unknown} view
 * @property {Scene | null} scene
 * @property {MatchEvent[]} events
 * @property {boolean} [more] Whether another page of events follows.
 * @property {Standing[] | null} outcome
 * @property {boolean} secrets
 * @property {Record<string, string>} options
 * @property {number | null} timer
 * @property {boolean} auto
 * @property {number | null} millisLeft
 * @property {string | null} [notice]
 */

export {};
