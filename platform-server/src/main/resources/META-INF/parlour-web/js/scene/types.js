// A scene as the server sends it. The Javadoc of org.parlour.api.scene says what each thing means.

/** @import { Choice } from "../match/choice.js" */
/** @import { Match } from "../net/types.js" */

/** @typedef {[column: number, row: number]} Cell Row 0 is at the bottom. */
/** @typedef {{x: number, y: number}} Point In cells from a board's top left corner. */

/**
 * @typedef {object} Look
 * @property {string} [label]
 * @property {string} [symbol]
 * @property {string} [about]
 * @property {string} [picture]
 * @property {string} [colour]
 * @property {"marked" | "dimmed"} [emphasis]
 * @property {string[]} [moves]
 */

/** @typedef {Look & {shape: "pawn" | "disc" | "block", id?: string, owner?: number, via?: Cell[]}} Token */
/** @typedef {Look & {tokens?: Token[]}} Spot */
/** @typedef {Spot & {at: Cell}} GridSpot */
/** @typedef {Look & {id: string}} Card */
/** @typedef {Look & {seat: number, meter?: {value: number, max: number}, facts: string[], cards: Card[]}} Panel */
/** @typedef {{style: "arrow" | "ladder" | "serpent", from: Cell, to: Cell}} Link */

/**
 * @typedef {object} Grid
 * @property {"grid"} kind
 * @property {string} id
 * @property {number} columns
 * @property {number} rows
 * @property {boolean} track
 * @property {string[]} columnNames
 * @property {string[]} rowNames
 * @property {GridSpot[]} spots
 * @property {Link[]} links
 */

/** @typedef {{kind: "hand", id: string, title: string, cards: Card[]}} Hand */
/** @typedef {{kind: "table", id: string, rows: Spot[][]}} Table */
/** @typedef {{kind: "seating", id: string, panels: Panel[]}} Seating */
/** @typedef {{kind: "roll", id: string, faces: number[]}} Roll */
/** @typedef {{kind: "note", id: string, text: string}} Note */
/** @typedef {Grid | Hand | Table | Seating | Roll | Note} Part */
/** @typedef {{backdrop?: string, parts: Part[]}} Scene */

/** @typedef {{match: Match, choice: Choice}} Stage What every part is drawn with. */

export {};
