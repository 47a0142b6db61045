// Arrow keys go through all that can be chosen. Left and Right go as one reads, so they leave nothing out.

import { inReach, middleOf } from "./controls.js";

const CHOOSABLE = ".pick, .stepper button, .move:enabled";

/**
 * Sorts into rows from the top, each from the left. A board and the dock have rows of their own, since they scroll apart.
 * @param {HTMLElement[]} elements
 */
function rowsOf(elements) {
  return [...Map.groupBy(elements, (each) => each.closest(".board, .world, .dock")).values()].flatMap((group) => {
    /** @type {{element: HTMLElement, x: number, y: number}[][]} */
    const rows = [];
    const slack = Math.min(...group.map((each) => each.offsetHeight)) / 2;
    for (const place of group.map((element) => ({ element, ...middleOf(element) })).sort((a, b) => a.y - b.y)) {
      const row = rows.at(-1);
      if (row && place.y - row[0].y <= slack) row.push(place);
      else rows.push([place]);
    }
    return rows.map((row) => row.sort((a, b) => a.x - b.x));
  });
}

/** @type {(from: Element, key: string) => HTMLElement | undefined} */
function neighbour(from, key) {
  const rows = rowsOf(inReach(CHOOSABLE));
  const by = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const all = rows.flat();
    return all[all.findIndex(({ element }) => element === from) + by]?.element;
  }
  const row = rows[rows.findIndex((each) => each.some(({ element }) => element === from)) + by];
  // Between two hexagons, Up leans left and Down right, so that each undoes the other.
  const x = middleOf(from).x + by;
  return row?.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0].element;
}

export function moveByArrows() {
  addEventListener("keydown", (event) => {
    const { key, altKey, target } = event;
    if (!key?.startsWith("Arrow") || altKey || !(target instanceof Element) || !target.matches(CHOOSABLE)) return;
    event.preventDefault();
    neighbour(target, key)?.focus();
  });
}
