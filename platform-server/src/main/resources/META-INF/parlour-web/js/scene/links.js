/** @import { Grid, Link, Point } from "./types.js" */
import { svg } from "../lit.js";
import { aside, between, centre, degrees, distance, path } from "./geometry.js";

const SKINS = ["green", "purple", "red", "teal", "orange", "blue", "pink"];
const POINTS_IN_A_CELL = 14;

/**
 * The line that a link takes, and a token with it.
 * @param {Grid} grid
 * @param {Link} link
 * @returns {Point[]}
 */
export function route(grid, link) {
  const [from, to] = [centre(grid, link.from), centre(grid, link.to)];
  const length = distance(from, to);
  const count = Math.max(2, Math.ceil(length * POINTS_IN_A_CELL));
  const bends = Math.max(2, Math.round(length / 1.05));
  const swing = link.style === "serpent" ? Math.min(0.3, 0.1 + length * 0.05) * (link.from[0] % 2 ? 1 : -1) : 0;
  return Array.from({ length: count + 1 }, (_, index) =>
    aside(between(from, to, index / count), from, to, swing * Math.sin((Math.PI * bends * index) / count)),
  );
}

/**
 * All of a grid's links, with serpents over ladders.
 * @param {Grid} grid
 */
export function links(grid) {
  /** @type {(style: Link["style"]) => Point[][]} */
  const routes = (style) => grid.links.filter((link) => link.style === style).map((link) => route(grid, link));
  return svg`${routes("ladder").map(ladder)}${routes("serpent").map(serpent)}${routes("arrow").map(arrow)}`;
}

/** @param {Point[]} line */
function ladder(line) {
  const [foot, top] = [line[0], line[line.length - 1]];
  /** @type {(share: number, side: number) => Point} */
  const at = (share, side) => aside(between(foot, top, share), foot, top, side * 0.14);
  const count = Math.max(2, Math.round(distance(foot, top) / 0.27));
  const rungs = Array.from({ length: count }, (_, rung) =>
    path([-1, 1].map((side) => at((rung + 0.5) / count, side))),
  ).join("");
  const rails = [-1, 1].map((side) => path([at(0, side), at(1, side)])).join("");
  return svg`<g class="ladder">
    <path class="edge" d=${rungs} /><path class="wood" d=${rungs} />
    <path class="edge rail" d=${rails} /><path class="wood rail" d=${rails} />
  </g>`;
}

/**
 * @param {Point[]} spine
 * @param {number} index
 */
function serpent(spine, index) {
  const last = spine.length - 1;
  /** @type {(at: number) => number} A narrow neck, a full body and a pointed tail. */
  const girth = (at) => 0.125 * Math.min(1, 0.72 + at / 30) * Math.min(1, 0.08 + (2.6 * (last - at)) / last);
  /** @type {(at: number, side: number) => Point} */
  const flank = (at, side) =>
    aside(spine[at], spine[Math.max(0, at - 1)], spine[Math.min(last, at + 1)], side * girth(at));
  const outline = [...spine.map((_, at) => flank(at, 1)), ...spine.map((_, at) => flank(last - at, -1))];
  const diamonds = spine
    .map((_, at) =>
      at % 4 === 1 && at > 1 && at < last - 2
        ? `${path([spine[at - 1], flank(at, 0.62), spine[at + 1], flank(at, -0.62)])}Z`
        : "",
    )
    .join("");
  return svg`<g class="serpent" data-colour=${SKINS[index % SKINS.length]}>
    <path class="skin" d="${path(outline)}Z" /><path class="pattern" d=${diamonds} />
    <g transform="translate(${spine[0].x} ${spine[0].y}) rotate(${degrees(spine[2], spine[0])})">
      <path class="tongue" d="M.2 0h.15l.08 -.05M.35 0l.08 .05" />
      <path class="skin" d="M-.17 0C-.17 -.22 .06 -.19 .19 -.09Q.29 0 .19 .09C.06 .19 -.17 .22 -.17 0Z" />
      ${[-0.085, 0.085].map((y) => svg`<circle class="eye" cx="0.04" cy=${y} r="0.058" /><circle cx="0.055" cy=${y} r="0.03" />`)}
    </g>
  </g>`;
}

/** @param {Point[]} line */
function arrow(line) {
  const [from, to] = [line[0], line[line.length - 1]];
  return svg`<g class="arrow">
    <path d=${path([from, to])} />
    <path d="M-.2 -.15L0 0L-.2 .15" transform="translate(${to.x} ${to.y}) rotate(${degrees(from, to)})" />
  </g>`;
}
