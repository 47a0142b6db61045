// A map. Each place is an element of its own shape, measured in --unit.

/** @import { Markup } from "../lit.js" */
/** @import { Room } from "./stacks.js" */
/** @import { GameMap, Place, Point, Stage } from "./types.js" */
import { classMap, html, nothing, repeat } from "../lit.js";
import { urls } from "../net/api.js";
import { words } from "../text/words.js";
import { classes, pick, picture, spoken, writing } from "./element.js";
import { boundsOf, degrees, distance, extentOf, isTile, middleOf, pointsOf, spotSize } from "./geometry.js";
import { needsName, rimNames } from "./names.js";
import { standsOf } from "./stacks.js";
import { standing, tokenNames } from "./tokens.js";
import { zoomable } from "./zoom.js";

const LAYERS = ["area", "route", "dot"];

/** @type {(place: Place) => boolean} */
const isFilled = (place) => Boolean(place.picture) && !place.label && isTile(place);

/** @type {(stage: Stage, map: GameMap) => Markup} */
export function gameMap(stage, map) {
  const { id, places, art } = map;
  const lit = places.filter((place) => place.form === "area" && stage.choice.stateOf(place) === "lit");
  const tiled = places.some(isFilled);
  // Tiles are laid on empty places, which have room for their names, and the rim would come and go as they grew.
  const rim = tiled && places.some((each) => each.form === "area" && !each.picture) ? [] : rimNames(places);
  const world = html`<div
    class=${classMap({ world: true, pictured: Boolean(art), tiled, roomy: !tiled && lit.length > 8 })}
    .style=${`--usual:${spotSize(map)}`}
    role="group"
    aria-label=${words.board}
  >
    ${art ? html`<img class="art" src=${urls.picture(stage.match.game, art.picture)} alt="" draggable="false" .style=${`--w:${art.width};--h:${art.height}`} />` : nothing}
    ${rim.map(({ name, x, y }) => html`<span class="rim" aria-hidden="true" data-name=${name} .style=${`--x:${x};--y:${y}`}></span>`)}
    ${repeat(
      places.toSorted((a, b) => LAYERS.indexOf(a.form) - LAYERS.indexOf(b.form)),
      ({ name }) => name,
      (each) => place(stage, each, !rim.length && needsName(each)),
    )}
  </div>`;
  return html`<div class="board-room">${zoomable(world, id, extentOf(map, rim))}</div>`;
}

/** @type {(stage: Stage, place: Place, named: boolean) => Markup} */
function place(stage, place, named) {
  const tokens = place.tokens ?? [];
  const contents = spoken(place.label, place.about ?? place.symbol, ...tokenNames(stage, tokens));
  const name = spoken(place.name, contents);
  const owner = place.form === "route" ? tokens[0] : undefined;
  const filled = isFilled(place);
  const written = !filled && Boolean(place.picture || place.symbol || place.label);
  const shared = written && place.form === "area" && tokens.some(({ x }) => x === undefined);
  const stands = standsOf(tokens, roomOf(place, shared));
  const blank = !filled && !written && !tokens.length;
  return html`<div
    class=${classes(stage, place, { place: true, [place.form]: true, owned: Boolean(owner), crowded: Boolean(place.picture || tokens.length), filled, shared, blank })}
    .style=${styleOf(place)}
    data-colour=${owner?.colour ?? place.colour ?? nothing}
    data-about=${(filled ? spoken(place.name, place.about) : place.about) ?? nothing}
  >
    <div class="face" role=${contents ? "img" : nothing} aria-label=${contents ? name : nothing}>
      ${filled ? picture(stage, place) : nothing}
    </div>
    ${named && !filled ? html`<span class="name" aria-hidden="true" data-name=${place.name}></span>` : nothing}
    ${written ? html`<div class="contents" aria-hidden="true">${picture(stage, place)}${writing("symbol", place.picture ? undefined : place.symbol)}${writing("label", place.label)}</div>` : nothing}
    ${tokens.map((token, index) => html`<div class="token">${standing(stage, token, stands[index])}</div>`)}
    ${pick(stage, place, name)}
  </div>`;
}

/**
 * @param {Place} place
 * @param {boolean} shared whether its words take the upper half
 * @returns {Room}
 */
function roomOf(place, shared) {
  if (place.form !== "area") return { width: place.form === "dot" ? 1.1 : 2, height: 1.1 };
  const { left, top, width, height } = boundsOf(pointsOf(place), 0);
  const middle = middleOf(place);
  /** @type {Room["point"]} */
  const point = (x, y) => ({
    x: (left + x * width - middle.x) / place.size,
    y: (top + y * height - middle.y) / place.size,
  });
  if (shared) return { width: 0.66, height: 0.36, y: 0.24, alone: 0.48, point };
  const side = place.points.length === 4 ? 0.93 : 0.72;
  return { width: side, height: side, alone: isFilled(place) ? 0.8 : 1, point };
}

/** @type {(place: Place) => string} */
function styleOf(place) {
  const points = pointsOf(place);
  const { x, y } = middleOf(place);
  if (place.form !== "area") {
    const [from, to = from] = points;
    return `--x:${x};--y:${y};--w:${distance(from, to) || place.size};--h:${place.size};--size:${place.size};--turn:${degrees(from, to)}deg`;
  }
  const { left, top, width, height } = boundsOf(points, 0);
  /** @type {(point: Point) => string[]} */
  const share = (point) => [`${((point.x - left) / width) * 100}%`, `${((point.y - top) / height) * 100}%`];
  const outline = points.map((point) => share(point).join(" "));
  const [midX, midY] = share({ x, y });
  return `--x:${left + width / 2};--y:${top + height / 2};--w:${width};--h:${height};--size:${place.size};--mid-x:${midX};--mid-y:${midY};--outline-path:polygon(${outline})`;
}
