/** @import { Spot, Stage, Table } from "./types.js" */
import { html, nothing } from "../lit.js";
import { classes, pick, picture, spoken } from "./element.js";
import { piece, tokenName } from "./tokens.js";

/**
 * @param {Stage} stage
 * @param {Table} table
 */
export function figures(stage, { id, rows: [headings, ...rows] }) {
  return html`<div class="figures" role="group" aria-label=${headings[0]?.label ?? id}>
    <table>
      <thead>
        <tr>
          ${headings.map((spot) => html`<th scope="col">${entry(stage, spot, "")}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([head, ...spots]) =>
            html`<tr>
              <th scope="row">${entry(stage, head, "")}</th>
              ${spots.map((spot, column) => html`<td>${entry(stage, spot, spoken(head.label, headings[column + 1].label))}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/**
 * @param {Stage} stage
 * @param {Spot} spot
 * @param {string} place the names of its row and column
 */
function entry(stage, spot, place) {
  const tokens = spot.tokens ?? [];
  return html`<div
    class=${classes(stage, spot, { entry: true })}
    data-colour=${spot.colour ?? nothing}
    data-about=${spot.about ?? nothing}
  >
    ${spot.picture ? picture(stage, spot) : spot.symbol ? html`<b>${spot.symbol}</b>` : nothing} ${spot.label}
    ${tokens.map((token) => html`${piece(stage, token)}<span class="unseen">${tokenName(stage, token)}</span>`)}
    ${pick(stage, spot, spoken(place, spot.label, spot.about ?? spot.symbol))}
  </div>`;
}
