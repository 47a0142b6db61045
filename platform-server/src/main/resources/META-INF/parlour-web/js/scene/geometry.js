/** @import { Cell, Grid, Point } from "./types.js" */

/** @type {(grid: Grid, cell: Cell) => Point} */
export const centre = (grid, [column, row]) => ({ x: column + 0.5, y: grid.rows - row - 0.5 });

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @type {(a: Point, b: Point) => number} */
export const degrees = (a, b) => (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;

/**
 * A point moved sideways, at a right angle to the line from `a` to `b`.
 * @type {(point: Point, a: Point, b: Point, by: number) => Point}
 */
export function aside(point, a, b, by) {
  const length = distance(a, b) || 1;
  return { x: point.x - ((b.y - a.y) / length) * by, y: point.y + ((b.x - a.x) / length) * by };
}

/** @type {(points: Point[]) => string} */
export const path = (points) => `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}`;

/**
 * The style that puts something on its cell. A template sets it as a property: the content security policy forbids
 * style attributes.
 * @type {(grid: Grid, cell: Cell) => string}
 */
export const onCell = (grid, [column, row]) => `--x:${column};--y:${grid.rows - 1 - row};`;

/** @type {(points: Point[]) => Point} */
export const mean = (points) => points.reduce((sum, point, index) => between(sum, point, 1 / (index + 1)));

/**
 * The rectangle round some points, with a margin.
 * @type {(points: Point[], margin: number) => {left: number, top: number, width: number, height: number}}
 */
export function boundsOf(points, margin) {
  if (!points.length) return { left: 0, top: 0, width: 1, height: 1 };
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}
