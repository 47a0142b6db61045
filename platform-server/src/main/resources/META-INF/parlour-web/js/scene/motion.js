// What is seen to happen between two scenes. The later one is already drawn, so skipping any of this loses nothing.

/** @import { Match } from "../net/types.js" */
/** @import { Placed } from "./grid.js" */
/** @import { Cell, Grid, Point } from "./types.js" */
import { moveCards, noteCards } from "./card-motion.js";
import { between, centre, distance, sameCell } from "./geometry.js";
import { keyOf, placedTokens } from "./grid.js";
import { route } from "./links.js";
import { all, reducedMotion } from "./measure.js";
import { elementsOf, partsOf } from "./parts.js";
import { panelsOf } from "./seating.js";

/** @typedef {Point & {millis: number}} Waypoint With the time that it takes to get there from the one before. */

const TUMBLE_MILLIS = 420;
const HOP_MILLIS = 150;
const SLIDE_MILLIS = 450;
const LONGEST_MILLIS = 2600;

/** @type {WeakMap<HTMLElement, Map<string | undefined, DOMRect>>} */
const piecesBefore = new WeakMap();

/** @param {HTMLElement} root */
const piecesOn = (root) => all(root, ".piece[data-id]");

/**
 * To be called before a new state is drawn.
 * @param {HTMLElement} root
 */
export function notePositions(root) {
  if (reducedMotion.matches) return;
  piecesBefore.set(root, new Map(piecesOn(root).map((piece) => [piece.dataset.id, piece.getBoundingClientRect()])));
  noteCards(root);
}

/**
 * @param {HTMLElement} root
 * @param {Match} before
 * @param {Match} after
 * @returns {Animation[]}
 */
export function animate(root, before, after) {
  if (reducedMotion.matches || document.hidden || after.step <= before.step) return [];
  const journeys = journeysOf(before, after);
  /** @type {(match: Match) => string} */
  const rolls = (match) => JSON.stringify(partsOf(match).filter((part) => part.kind === "roll"));
  const dice = journeys.length || rolls(before) !== rolls(after) ? all(root, ".die") : [];
  const travels = journeys.flatMap(({ key, way }) => {
    const token = root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    return token ? travel(token, way, dice.length ? TUMBLE_MILLIS : 0) : [];
  });
  return [
    ...dice.map(tumble),
    ...travels,
    ...slides(root, before, after),
    ...moveCards(root),
    ...wounded(before, after).flatMap((seat) => shake(root, seat)),
  ];
}

/** @type {(before: Match, after: Match) => {key: string, way: Waypoint[]}[]} */
function journeysOf(before, after) {
  /** @type {(match: Match) => Grid[]} */
  const grids = (match) => partsOf(match).filter((part) => part.kind === "grid");
  const earlier = new Map(
    grids(before).flatMap((grid) =>
      placedTokens(grid).map((placed) => [placed.key, { ...placed, square: keyOf(grid, placed.spot) }]),
    ),
  );
  return grids(after)
    .flatMap((grid) => {
      // A grid that grows gives its squares other cells.
      const spots = new Map(grid.spots.map((spot) => [keyOf(grid, spot), spot]));
      return placedTokens(grid).map((now) => {
        const then = earlier.get(now.key);
        return { key: now.key, way: wayOf(grid, then && { ...then, spot: spots.get(then.square) ?? now.spot }, now) };
      });
    })
    .filter(({ way }) => way.length > 1);
}

/**
 * Where each token with an id is: in which grid, or on which place of a map. Within a grid it makes a journey.
 * @param {Match} match
 * @returns {Map<string | undefined, string>}
 */
function zonesOfTokens(match) {
  const holders = partsOf(match).flatMap((part) =>
    part.kind === "map"
      ? part.places.map((place) => ({ zone: `${part.id} ${place.name}`, looks: place.tokens ?? [] }))
      : [{ zone: part.id, looks: elementsOf(part) }],
  );
  const zones = Map.groupBy(
    holders.flatMap(({ zone, looks }) =>
      looks.flatMap((look) => ("shape" in look && "id" in look ? { id: String(look.id), zone } : [])),
    ),
    ({ id }) => id,
  );
  // An id that several boards use says nothing of which token went where.
  return new Map([...zones].flatMap(([id, found]) => (found.length === 1 ? [[id, found[0].zone]] : [])));
}

/** @type {(root: HTMLElement, before: Match, after: Match) => Animation[]} Slides the tokens that changed their zone. */
function slides(root, before, after) {
  const [then, now] = [zonesOfTokens(before), zonesOfTokens(after)];
  return piecesOn(root).flatMap((piece) => {
    const { id } = piece.dataset;
    const from = piecesBefore.get(root)?.get(id);
    if (!from?.width || !then.has(id) || !now.has(id) || then.get(id) === now.get(id)) return [];
    const to = piece.getBoundingClientRect();
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    return piece.animate(
      { transform: [start, "none"], zIndex: [9, 9] },
      { duration: SLIDE_MILLIS, easing: "ease-in-out" },
    );
  });
}

/** @type {(grid: Grid, then: Placed | undefined, now: Placed) => Waypoint[]} */
function wayOf(grid, then, { token, spot }) {
  const via = token.via ?? [];
  if (then && sameCell(then.spot.at, spot.at) && String(then.token.via ?? []) === String(via)) return [];
  const cells = [...(then ? [then.spot.at] : []), ...via, spot.at].filter(
    (cell, index, stops) => !index || !sameCell(cell, stops[index - 1]),
  );
  return cells.flatMap((cell, index) =>
    index ? leg(grid, cells[index - 1], cell, token.shape === "pawn") : { ...centre(grid, cell), millis: 0 },
  );
}

/** @type {(grid: Grid, from: Cell, to: Cell, hops: boolean) => Waypoint[]} */
function leg(grid, from, to, hops) {
  const [start, end] = [centre(grid, from), centre(grid, to)];
  const millis = HOP_MILLIS * Math.sqrt(distance(start, end));
  const link = grid.links.find((each) => sameCell(each.from, from) && sameCell(each.to, to));
  if (link) {
    const points = route(grid, link);
    return points.map((point, index) => ({ ...point, millis: index ? (3 * millis) / points.length : HOP_MILLIS }));
  }
  // A pawn jumps in an arc, and anything else gathers speed as if it fell.
  const frames = [0.25, 0.5, 0.75, 1];
  const height = hops ? 0.3 * distance(start, end) ** 0.7 : 0;
  return frames.map((time) => {
    const { x, y } = between(start, end, hops ? time : time * time);
    return { x, y: y - 4 * height * time * (1 - time), millis: ((hops ? 1 : 1.5) * millis) / frames.length };
  });
}

/** @type {(token: Element, way: Waypoint[], delay: number) => Animation} */
function travel(token, way, delay) {
  const end = way[way.length - 1];
  const total = way.reduce((sum, { millis }) => sum + millis, 0);
  let elapsed = 0;
  const frames = way.map(({ x, y, millis }) => ({
    translate: `${(x - end.x) * 100}% ${(y - end.y) * 100}%`,
    zIndex: 9,
    offset: Math.min(1, (elapsed += millis) / total),
  }));
  return token.animate(frames, { duration: Math.min(total, LONGEST_MILLIS), delay, fill: "backwards" });
}

/** @type {(die: Element, index: number) => Animation} */
const tumble = (die, index) =>
  die.animate(
    {
      transform: [
        `translateY(-70%) rotate(${index % 2 ? 320 : -320}deg) scale(0.6)`,
        "translateY(6%) scale(1.08)",
        "none",
      ],
      offset: [0, 0.75],
    },
    { duration: TUMBLE_MILLIS, easing: "ease-out" },
  );

/** @type {(before: Match, after: Match) => number[]} The seats whose meters fell. */
function wounded(before, after) {
  const earlier = new Map(panelsOf(before).map(({ seat, meter }) => [seat, meter?.value]));
  return panelsOf(after).flatMap(({ seat, meter }) =>
    meter && meter.value < (earlier.get(seat) ?? meter.value) ? seat : [],
  );
}

/** @type {(root: HTMLElement, seat: number) => Animation[]} */
const shake = (root, seat) =>
  all(root, `[data-seat="${seat}"]`).map((panel) =>
    panel.animate(
      {
        transform: [
          "none",
          "translateX(-8px) rotate(-2deg)",
          "translateX(7px) rotate(2deg)",
          "translateX(-4px)",
          "none",
        ],
      },
      400,
    ),
  );
