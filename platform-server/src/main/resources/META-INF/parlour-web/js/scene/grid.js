/** @import { Grid, GridSpot, Stage, Token } from "./types.js" */
import { classMap, html, nothing, repeat } from "../lit.js";
import { words } from "../text/words.js";
import { classes, pick, picture, spoken, writing } from "./element.js";
import { onCell, sameCell } from "./geometry.js";
import { links } from "./links.js";
import { piece, tokenName } from "./tokens.js";
import { ribbon } from "./track.js";

/** @typedef {{key: string, token: Token, spot: GridSpot}} Placed */

/**
 * A grid's tokens, each with a key that it keeps from step to step.
 * @param {Grid} grid
 * @returns {Placed[]}
 */
export const placedTokens = (grid) =>
  grid.spots.flatMap((spot) =>
    (spot.tokens ?? []).map((token, index) => ({
      key: JSON.stringify([grid.id, token.id ?? [spot.at, index]]),
      token,
      spot,
    })),
  );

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
  const size = `--columns:${grid.columns};--rows:${grid.rows};--top:${Number(top)};--left:${Number(left)}`;
  return html`<div class="board-room" .style=${size}>
    <div
      class=${classMap({ board: true, track: grid.track, chequered: Boolean(grid.chequered), roomy })}
      role="group"
      aria-label=${words.board}
    >
      <div class="edge columns" aria-hidden="true">${grid.columnNames.map((name) => html`<span>${name}</span>`)}</div>
      <div class="edge rows" aria-hidden="true">${grid.rowNames.map((name) => html`<span>${name}</span>`)}</div>
      <div class="cells">
        ${grid.track ? html`<svg viewBox=${viewBox} aria-hidden="true">${ribbon(grid)}</svg>` : nothing}
        ${grid.spots.map((spot) => cell(stage, grid, spot))}
        ${grid.links.length ? html`<svg class="links" viewBox=${viewBox} aria-hidden="true">${links(grid)}</svg>` : nothing}
        ${repeat(
          placedTokens(grid),
          ({ key }) => key,
          (placed) => token(stage, grid, placed),
        )}
      </div>
    </div>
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
  const contents = spoken(
    spot.label,
    spot.about ?? spot.symbol,
    ...(spot.tokens ?? []).map((each) => tokenName(stage, each)),
  );
  const name = spoken((grid.columnNames[spot.at[0]] ?? "") + (grid.rowNames[spot.at[1]] ?? ""), contents);
  const crowded = Boolean(symbol || spot.picture || grid.links.length || (spot.tokens && !grid.track));
  return html`<div
    class=${classes(stage, spot, { spot: true, crowded, dark: (spot.at[0] + spot.at[1]) % 2 === 0 })}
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

/**
 * @param {Stage} stage
 * @param {Grid} grid
 * @param {Placed} placed
 */
function token(stage, grid, { key, token, spot }) {
  const pawns = (spot.tokens ?? []).filter((each) => each.shape === "pawn");
  const style = onCell(grid, spot.at) + (token.shape === "pawn" ? huddle(pawns.indexOf(token), pawns.length) : "");
  return html`<div class="token" data-key=${key} .style=${style}>${piece(stage, token)}</div>`;
}

/**
 * Where one of several pawns stands on its spot: in rows of up to four, each row in front of the last.
 * @param {number} index
 * @param {number} count
 */
function huddle(index, count) {
  const across = count <= 3 ? count : Math.min(4, Math.ceil(count / 2));
  const rows = Math.ceil(count / across);
  const x = across === 1 ? 0 : ((index % across) / (across - 1) - 0.5) * Math.min(0.66, 0.38 * (across - 1));
  const y = rows === 1 ? 0 : (Math.floor(index / across) / (rows - 1) - 0.5) * 0.36;
  return `--dx:${x};--dy:${y};--size:${count === 1 ? 1 : count <= 4 ? 0.82 : 0.68}`;
}
