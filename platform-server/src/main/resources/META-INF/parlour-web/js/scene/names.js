// Where a map shows the names that moves and the log use for its places.

/** @import { Place, Point } from "./types.js" */
import { between, distance, middleOf } from "./geometry.js";

const LONGEST_COORDINATE = 5;

/**
 * The letters and numbers round a map whose areas are full rows and columns, such as A1 to K11. Any other map has none.
 * @param {Place[]} places
 * @returns {(Point & {name: string})[]}
 */
export function rimNames(places) {
  const areas = places.filter(({ form }) => form === "area");
  const named = areas.flatMap((area) => {
    const [, letter, number] = /^([A-Za-z]+)(\d+)$/.exec(area.name) ?? [];
    return letter ? { letter, number, ...middleOf(area) } : [];
  });
  const columns = Map.groupBy(named, ({ letter }) => letter);
  const rows = Map.groupBy(named, ({ number }) => number);
  if (Math.min(columns.size, rows.size) < 2 || named.length < areas.length || columns.size * rows.size !== named.length)
    return [];
  /** @type {(lines: Map<string, Point[]>, axis: "x" | "y") => (Point & {name: string})[]} */
  const before = (lines, axis) =>
    [...lines].flatMap(([name, points]) => {
      const line = points.toSorted((a, b) => a[axis] - b[axis]);
      const [first, last] = [line[0], line[line.length - 1]];
      const step = distance(first, last) / (line.length - 1);
      const straight = line.every(
        (point, index) => distance(point, between(first, last, index / (line.length - 1))) < step / 10,
      );
      return straight ? { name, ...between(first, line[1], -0.9) } : [];
    });
  const names = [...before(columns, "y"), ...before(rows, "x")];
  return names.length === columns.size + rows.size ? names : [];
}

/**
 * Whether a place on a map with no rim names needs its name written on it. An edge or a corner is named after the areas
 * beside it.
 * @param {Place} place
 */
export function needsName({ name, form, label, symbol }) {
  if (form === "route" || `${label ?? ""} ${symbol ?? ""}`.toLowerCase().includes(name.toLowerCase())) return false;
  return form === "area" ? name.length <= LONGEST_COORDINATE || !label : !label && !name.includes("-");
}
