// Finds things in a scene.

/** @import { Match } from "../net/types.js" */
/** @import { Look, Part, Spot } from "./types.js" */

/** @type {(part: Part) => Part[]} A group's parts, or else the part itself. */
export const ungrouped = (part) => (part.kind === "group" ? part.parts : [part]);

/** @type {(match: Match) => Part[]} With each group replaced by its parts. */
export const partsOf = (match) => (match.scene?.parts ?? []).flatMap(ungrouped);

/** @type {(looks: Look[]) => boolean} Unlike what is lit, this does not change while a move is being chosen. */
export const haveMoves = (looks) => looks.some((look) => look.moves?.length);

/** @param {Part} part */
export const isBoard = (part) => part.kind === "grid" || part.kind === "map";

/** @type {(spot: Spot) => Look[]} */
const withTokens = (spot) => [spot, ...(spot.tokens ?? [])];

/**
 * @param {Part} part
 * @returns {Look[]} every element in it, those inside others included
 */
export function elementsOf(part) {
  switch (part.kind) {
    case "grid":
      return part.spots.flatMap(withTokens);
    case "map":
      return part.places.flatMap(withTokens);
    case "table":
      return part.rows.flat().flatMap(withTokens);
    case "hand":
      return part.cards;
    case "seating":
      return part.panels.flatMap((panel) => [panel, ...panel.cards, ...(panel.counters ?? [])]);
    case "group":
      return part.parts.flatMap(elementsOf);
    default:
      return [];
  }
}
