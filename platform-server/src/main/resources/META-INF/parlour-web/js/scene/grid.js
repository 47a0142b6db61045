/** @import { Room, Stand } from "./stacks.js" */
/** @import { Grid, GridSpot, Stage, Token } from "./types.js" */
import { classMap, html, nothing, repeat } from "../lit.js";
import { words } from "../text/words.js";
import { classes, pick, picture, spoken, widthOf, writing } from "./element.js";
import { onCell, sameCell } from "./geometry.js";
import { links } from "./links.js";
import { standsOf } from "./stacks.js";
import { standing, tokenNames } from "./tokens.js";
import { ribbon } from "./track.js";
import { zoomable } from "./zoom.js";

/** With more, a square on a phone is too small for a finger. */
const MOST_COLUMNS_UNZOOMED = 12;
/** A longer label is a word, which has no room in a corner. */
const LONGEST_NUMBER = 4;

/** @typedef {{key: string, token: Token, spot: GridSpot, stand: Stand}} Placed */

/**
 * A grid's tokens, each with a key that it keeps from step to step.
 * @param {Grid} grid
 * @returns {Placed[]}
 */
export const placedTokens = (grid) =>
  grid.spots.flatMap((spot) =>
    standsOf(spot.tokens ?? [], roomOf(grid)).map((stand, index) => {
      const token = (spot.tokens ?? [])[index];
      return { key: JSON.stringify([grid.id, token.id ?? [keyOf(grid, spot), index]]), token, spot, stand };
    }),
  );

/** @type {(grid: Grid, spot: GridSpot) => string} */
const nameOf = (grid, { at }) => (grid.columnNames[at[0]] ?? "") + (grid.rowNames[at[1]] ?? "");

/**
 * A spot keeps its edges' names when the grid grows to the left or downwards.
 * @type {(grid: Grid, spot: GridSpot) => string}
 */
export function keyOf({ columnNames, rowNames }, { at }) {
  /** @type {(names: string[], index: number) => string | number} */
  const along = (names, index) => (names[index] && names.indexOf(names[index]) === index ? names[index] : index);
  return JSON.stringify([along(columnNames, at[0]), along(rowNames, at[1])]);
}

/**
 * @param {Stage} stage
 * @param {Grid} grid
 */
export function board(stage, grid) {
  const viewBox = `0 0 ${grid.columns} ${grid.rows}`;
  // When much of a board can be chosen, lighting all of it would only dazzle.
  const roomy =
    grid.spots.filter((spot) => stage.choice.stateOf(spot) === "lit").length > Math.min(8, grid.spots.length / 3);
  const [top, left] = [grid.columnNames.length > 0, grid.rowNames.length > 0];
  const longest = Math.max(1, ...grid.spots.map(({ label = "" }) => widthOf(label)));
  const size = `--columns:${grid.columns};--rows:${grid.rows};--top-edge:${Number(top)};--left-edge:${Number(left)};--longest:${longest}`;
  const framed = html`<div
    .style=${size}
    class=${classMap({ board: true, track: grid.track, chequered: Boolean(grid.chequered), roomy, worded: longest > LONGEST_NUMBER && !grid.track })}
    role="group"
    aria-label=${words.board}
  >
    <div class="edge columns" aria-hidden="true">${grid.columnNames.map((name) => html`<span>${name}</span>`)}</div>
    <div class="edge rows" aria-hidden="true">${grid.rowNames.map((name) => html`<span>${name}</span>`)}</div>
    <div class="cells">
      ${grid.track ? html`<svg viewBox=${viewBox} aria-hidden="true">${ribbon(grid)}</svg>` : nothing}
      ${repeat(
        grid.spots,
        (spot) => keyOf(grid, spot),
        (spot) => cell(stage, grid, spot),
      )}
      ${grid.links.length ? html`<svg class="links" viewBox=${viewBox} aria-hidden="true">${links(grid)}</svg>` : nothing}
      ${repeat(
        placedTokens(grid),
        ({ key }) => key,
        ({ key, token, spot, stand }) =>
          html`<div class="token" data-key=${key} .style=${onCell(grid, spot.at)}>
            ${standing(stage, token, stand)}
          </div>`,
      )}
    </div>
  </div>`;
  const bounds = { left: 0, top: 0, width: grid.columns, height: grid.rows };
  return html`<div class="board-room">
    ${grid.columns > MOST_COLUMNS_UNZOOMED && !grid.track ? zoomable(framed, `${grid.id} ${grid.columns} ${grid.rows}`, bounds) : framed}
  </div>`;
}

/**
 * @param {Stage} stage
 * @param {Grid} grid
 * @param {GridSpot} spot
 */
function cell(stage, grid, spot) {
  const linked = grid.links.some((link) => sameCell(link.from, spot.at));
  const symbol = spot.picture || linked ? undefined : spot.symbol;
  const contents = spoken(spot.label, spot.about ?? spot.symbol, ...tokenNames(stage, spot.tokens));
  const name = spoken(nameOf(grid, spot), contents);
  const crowded = Boolean(symbol || spot.picture || grid.links.length || (spot.tokens && !grid.track));
  return html`<div
    class=${classes(stage, spot, { spot: true, crowded, filled: isFilled(grid, spot), dark: (spot.at[0] + spot.at[1]) % 2 === 0 })}
    .style=${onCell(grid, spot.at)}
    data-colour=${spot.colour ?? nothing}
    data-about=${spot.about ?? nothing}
  >
    <div class="face" role=${contents ? "img" : nothing} aria-label=${contents ? name : nothing}>
      ${picture(stage, spot)}${writing("symbol", symbol)}${writing("label", spot.label)}
    </div>
    ${pick(stage, spot, name)}
  </div>`;
}

/** @type {(grid: Grid, spot: GridSpot) => boolean} */
const isFilled = (grid, spot) => Boolean(spot.picture) && !spot.label && !grid.track;

/**
 * A track's spots are small and its pawns many, so they may stand a little over its edge.
 * @type {(grid: Grid) => Room}
 */
const roomOf = (grid) => (grid.track ? { width: 1.15, height: 1.05 } : { width: 0.94, height: 0.9 });
