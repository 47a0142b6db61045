/** @import { Bounds, Cell, GameMap, Grid, Place, Point } from "./types.js" */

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
const mean = (points) => points.reduce((sum, point, index) => between(sum, point, 1 / (index + 1)));

/**
 * The rectangle round some points, with a margin.
 * @type {(points: Point[], margin: number) => Bounds}
 */
export function boundsOf(points, margin) {
  if (!points.length) return { left: 0, top: 0, width: 1, height: 1 };
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}

/** @type {(bounds: Bounds) => Point[]} */
export const cornersOf = ({ left, top, width, height }) => [
  { x: left, y: top },
  { x: left + width, y: top + height },
];

/** @type {(place: Place) => Point[]} */
export const pointsOf = ({ points }) => points.map(([x, y]) => ({ x, y }));

/** @type {(place: Place) => Point} */
export const middleOf = (place) => mean(pointsOf(place));

/**
 * Whether it is a square or a hex, which a picture can fill.
 * @param {Place} place
 */
export function isTile(place) {
  const points = pointsOf(place);
  const sides = points.map((point, index) => distance(point, points[(index + 1) % points.length]));
  return [4, 6].includes(points.length) && Math.max(...sides) < 1.05 * Math.min(...sides);
}

/**
 * How wide a usual place is, in the map's units. A dot needs room for its routes.
 * @param {GameMap} map
 */
export function spotSize({ places }) {
  const areas = places.filter(({ form }) => form === "area").map(({ size }) => size);
  const sizes = (areas.length ? areas : places.map(({ size }) => 3 * size)).sort((a, b) => a - b);
  return sizes[sizes.length >> 1] ?? 1;
}

/**
 * All that a map covers.
 * @param {GameMap} map
 * @param {Point[]} [names] where names stand round it
 */
export function extentOf(map, names = []) {
  const { places, art } = map;
  // A dot's label hangs under it.
  const margins = places.map(({ form, size }) => size * (form === "area" ? 0.1 : form === "dot" ? 1.3 : 0.7));
  const covered = [
    ...(art ? cornersOf({ left: 0, top: 0, ...art }) : []),
    ...places.flatMap(pointsOf),
    ...(names.length ? cornersOf(boundsOf(names, spotSize(map) / 5)) : []),
  ];
  return boundsOf(covered, Math.max(0, ...margins));
}

/**
 * A board's size in spots.
 * @type {(board: Grid | GameMap) => {width: number, height: number}}
 */
export function sizeOf(board) {
  if (board.kind === "grid") return { width: board.columns, height: board.rows };
  const { width, height } = extentOf(board);
  return { width: width / spotSize(board), height: height / spotSize(board) };
}
