// The client's names for what the HTTP API sends. `npm run types` makes the schemas from openapi.json.

/** @import { components } from "openapi" */
/** @import { Scene } from "../scene/types.js" */

/** @typedef {components["schemas"]} Schemas */

/** @typedef {Schemas["Game"]} Game */
/** @typedef {Schemas["Option"]} Option */
/** @typedef {Schemas["Compound"]} Compound */
/** @typedef {Schemas["NewMatch"]} Setup */
/** @typedef {Setup["seats"][number]} SeatWish */
/** @typedef {Schemas["Opened"]} Created */
/** @typedef {Omit<Schemas["Match"], "scene"> & {scene: Scene | null}} Match */
/** @typedef {Match["events"][number]} MatchEvent */
/** @typedef {NonNullable<Match["outcome"]>[number]} Standing */
/** @typedef {Omit<Schemas["Update"], "match"> & {match?: Match}} Update */

export {};
