/** @import { Grid } from "./types.js" */
import { nothing, svg } from "../lit.js";
import { between, centre, path } from "./geometry.js";

/**
 * A track as one winding ribbon, with a stretch of it for each spot.
 * @param {Grid} grid
 */
export function ribbon(grid) {
  const centres = grid.spots.map((spot) => centre(grid, spot.at));
  const last = centres.length - 1;
  const stretches = grid.spots.map((spot, place) => {
    const here = centres[place];
    // Each stops just short of the next, and the ribbon's edge shows through as a line.
    const ends = [place - 1, place + 1].map((other) => between(here, centres[other] ?? here, 0.485));
    return svg`<g class="stretch ${place % 2 ? "odd" : ""} ${spot.emphasis ?? ""}" data-colour=${spot.colour ?? nothing}>
      <path d=${path([ends[0], here, ends[1]])} />
      ${place === 0 || place === last ? svg`<circle cx=${here.x} cy=${here.y} r="0.415" />` : nothing}
    </g>`;
  });
  return svg`<path class="ribbon shadow" d=${path(centres)} /><path class="ribbon" d=${path(centres)} />${stretches}`;
}
