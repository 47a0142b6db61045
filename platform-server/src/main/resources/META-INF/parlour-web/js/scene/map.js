// A map. Each place is an element of its own shape, measured in --unit.

/** @import { Markup } from "../lit.js" */
/** @import { GameMap, Place, Stage } from "./types.js" */
import { classMap, html, nothing, repeat } from "../lit.js";
import { urls } from "../net/api.js";
import { words } from "../text/words.js";
import { classes, pick, picture, spoken, writing } from "./element.js";
import { boundsOf, degrees, distance, mean } from "./geometry.js";
import { piece, tokenName } from "./tokens.js";
import { zoomable } from "./zoom.js";

const LAYERS = ["area", "route", "dot"];

/** @type {(place: Place) => import("./types.js").Point[]} */
const pointsOf = ({ points }) => points.map(([x, y]) => ({ x, y }));

/**
 * How far a place reaches past its points. A dot's label hangs under it.
 * @type {(place: Place) => number}
 */
function marginOf({ form, size, label }) {
  if (form === "area") {
    return size / 20;
  }
  return size * (form === "dot" && label ? 1.3 : 0.7);
}

/** @type {(stage: Stage, map: GameMap) => Markup} */
export function gameMap(stage, { places, art }) {
  const corners = art
    ? [
        { x: 0, y: 0 },
        { x: art.width, y: art.height },
      ]
    : [];
  const margin = Math.max(0, ...places.map(marginOf));
  const { left, top, width, height } = boundsOf([...corners, ...places.flatMap(pointsOf)], margin);
  const lit = places.filter((place) => place.form === "area" && stage.choice.stateOf(place) === "lit");
  const world = html`<div
    class=${classMap({ world: true, pictured: Boolean(art), roomy: lit.length > 8 })}
    role="group"
    aria-label=${words.board}
  >
    ${art ? html`<img class="art" src=${urls.picture(stage.match.game, art.picture)} alt="" draggable="false" .style=${`--w:${art.width};--h:${art.height}`} />` : nothing}
    ${repeat(
      places.toSorted((a, b) => LAYERS.indexOf(a.form) - LAYERS.indexOf(b.form)),
      ({ name }) => name,
      (each) => place(stage, each),
    )}
  </div>`;
  return html`<div
    class="board-room map-room"
    .style=${`--left:${left};--top:${top};--width:${width};--height:${height}`}
  >
    ${zoomable(world)}
  </div>`;
}

/** @type {(stage: Stage, place: Place) => Markup} */
function place(stage, place) {
  const tokens = place.tokens ?? [];
  const contents = spoken(place.label, place.about ?? place.symbol, ...tokens.map((token) => tokenName(stage, token)));
  const name = spoken(place.name, contents);
  const owner = place.form === "route" ? tokens[0] : undefined;
  return html`<div
    class=${classes(stage, place, { place: true, [place.form]: true, owned: Boolean(owner), crowded: Boolean(place.picture || tokens.length) })}
    .style=${styleOf(place)}
    data-colour=${owner?.colour ?? place.colour ?? nothing}
    data-about=${place.about ?? nothing}
  >
    <div class="face" role=${contents ? "img" : nothing} aria-label=${contents ? name : nothing}></div>
    <div class="contents" aria-hidden=${tokens.some(({ moves }) => moves) ? nothing : "true"}>
      ${picture(stage, place)}${writing("symbol", place.picture ? undefined : place.symbol)}${writing("label", place.label)}
      ${tokens.length ? html`<div class="tokens">${tokens.map((token) => html`<div>${piece(stage, token)}</div>`)}</div>` : nothing}
    </div>
    ${pick(stage, place, name)}
  </div>`;
}

/** @type {(place: Place) => string} */
function styleOf(place) {
  const points = pointsOf(place);
  const { x, y } = mean(points);
  if (place.form !== "area") {
    const [from, to = from] = points;
    return `--x:${x};--y:${y};--w:${distance(from, to) || place.size};--h:${place.size};--size:${place.size};--turn:${degrees(from, to)}deg`;
  }
  const { left, top, width, height } = boundsOf(points, 0);
  /** @type {(point: {x: number, y: number}) => string[]} */
  const share = (point) => [`${((point.x - left) / width) * 100}%`, `${((point.y - top) / height) * 100}%`];
  const outline = points.map((point) => share(point).join(" "));
  const [midX, midY] = share({ x, y });
  return `--x:${left + width / 2};--y:${top + height / 2};--w:${width};--h:${height};--size:${place.size};--mid-x:${midX};--mid-y:${midY};--outline-path:polygon(${outline})`;
}
