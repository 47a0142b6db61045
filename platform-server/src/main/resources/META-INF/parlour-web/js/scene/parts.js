// Finds things in a scene.

/** @import { Match } from "../net/types.js" */
/** @import { Look, Part } from "./types.js" */

/** @param {Match} match */
export const partsOf = (match) => match.scene?.parts ?? [];

/** @param {Part} part */
export const isBoard = (part) => part.kind === "grid" || part.kind === "map";

/**
 * @param {Part} part
 * @returns {Look[]} every element in it, those inside others included
 */
export function elementsOf(part) {
  switch (part.kind) {
    case "grid":
      return part.spots.flatMap((spot) => [spot, ...(spot.tokens ?? [])]);
    case "map":
      return part.places.flatMap((place) => [place, ...(place.tokens ?? [])]);
    case "table":
      return part.rows.flat().flatMap((spot) => [spot, ...(spot.tokens ?? [])]);
    case "hand":
      return part.cards;
    case "seating":
      return part.panels.flatMap((panel) => [panel, ...panel.cards, ...(panel.counters ?? [])]);
    default:
      return [];
  }
}
