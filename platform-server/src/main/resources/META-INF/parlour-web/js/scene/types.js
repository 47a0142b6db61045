// The client's names for the parts of a scene. The Javadoc of org.parlour.api.scene says what each thing means.

/** @import { Choice } from "../match/choice.js" */
/** @import { Match, Schemas } from "../net/types.js" */

/** @typedef {Schemas["Cell"]} Cell */
/** @typedef {Schemas["Look"]} Look */
/** @typedef {Schemas["Token"]} Token */
/** @typedef {Schemas["Spot"]} Spot */
/** @typedef {Schemas["GridSpot"]} GridSpot */
/** @typedef {Schemas["Card"]} Card */
/** @typedef {Schemas["Panel"]} Panel */
/** @typedef {Schemas["Link"]} Link */
/** @typedef {Schemas["Grid"]} Grid */
/** @typedef {Schemas["GameMap"]} GameMap */
/** @typedef {Schemas["Place"]} Place */
/** @typedef {Schemas["Hand"]} Hand */
/** @typedef {Schemas["Table"]} Table */
/** @typedef {Schemas["Roll"]} Roll */
/** @typedef {Schemas["Group"]} Group */
/** @typedef {Schemas["Part"]} Part */
/** @typedef {Omit<Schemas["Scene"], "parts"> & {parts: Part[]}} Scene With the kinds of part that this client knows. */

/** @typedef {{x: number, y: number}} Point In cells from a board's top left corner. */
/** @typedef {{left: number, top: number, width: number, height: number}} Bounds */
/** @typedef {{match: Match, choice: Choice}} Stage What every part is drawn with. */

export {};
