// Lays out a scene. Dice go beside the buttons and a list of seats above the log; all else is on the table.

/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Part, Stage } from "./types.js" */
import { html, nothing } from "../lit.js";
import { urls } from "../net/api.js";
import { words } from "../text/words.js";
import { hand } from "./cards.js";
import { dice } from "./dice.js";
import { board } from "./grid.js";
import { gameMap } from "./map.js";
import { partsOf } from "./parts.js";
import { plainView } from "./plain.js";
import { plainPanels, ring, seatPanel } from "./seating.js";
import { figures } from "./table.js";

/** @param {Match} match */
export const panelsOf = (match) => partsOf(match).find((part) => part.kind === "seating")?.panels ?? plainPanels(match);

/**
 * @param {Stage} stage
 * @param {Part} part
 * @returns {Markup}
 */
function draw(stage, part) {
  switch (part.kind) {
    case "grid":
      return board(stage, part);
    case "map":
      return gameMap(stage, part);
    case "hand":
      return hand(stage, part);
    case "table":
      return figures(stage, part);
    case "note":
      return part.text && !part.hint ? html`<p class="note plaque">${part.text}</p>` : nothing;
    case "roll":
      return dice(part);
    default:
      return nothing;
  }
}

/** @param {Stage} stage */
export function onTheTable(stage) {
  const { game, scene, view } = stage.match;
  return html`${scene?.backdrop ? html`<img class="backdrop" src=${urls.picture(game, scene.backdrop)} alt="" />` : nothing}
  ${scene ? arrange(stage, scene.parts) : view ? html`<div class="plain-view sheet">${plainView(view)}</div>` : nothing}`;
}

/**
 * @param {Stage} stage
 * @param {Part[]} parts
 */
function arrange(stage, [main, ...rest]) {
  if (!main) return nothing;
  /** @type {(...kinds: Part["kind"][]) => Markup[]} */
  const all = (...kinds) => rest.filter((part) => kinds.includes(part.kind)).map((part) => draw(stage, part));
  if (main.kind === "seating") {
    const held = stage.match.you ? rest.findLast((part) => part.kind === "hand") : undefined;
    const middle = rest.filter((part) => part !== held && part.kind !== "roll").map((part) => draw(stage, part));
    return ring(stage, main.panels, middle, held ? draw(stage, held) : nothing);
  }
  // Cards with words on them are large, so they go beside the board and not under it.
  const rows = rest.filter((part) => part.kind === "hand");
  const large = rows.filter(({ cards }) => cards.some(({ text, pile }) => text || pile !== undefined));
  const beside = [...large.map((part) => draw(stage, part)), ...all("table", "grid", "map")];
  return html`<div class="spread">
    <div class="notes">${all("note")}</div>
    <div class="main">${draw(stage, main)}</div>
    <div class="hands">${rows.filter((part) => !large.includes(part)).map((part) => draw(stage, part))}</div>
    ${beside.length ? html`<div class="beside">${beside}</div>` : nothing}
  </div>`;
}

/**
 * The dice, unless they are the main part.
 * @param {Match} match
 */
export const diceTray = (match) =>
  partsOf(match)
    .slice(1)
    .filter((part) => part.kind === "roll")
    .map(dice);

/**
 * The list of seats, unless they sit round the table.
 * @param {Stage} stage
 */
export function seatList(stage) {
  if (partsOf(stage.match)[0]?.kind === "seating") return nothing;
  const panels = panelsOf(stage.match);
  return html`<section class="seats" aria-label=${words.players} tabindex="0">
    ${panels.map((panel) => seatPanel(stage, panel))}
  </section>`;
}
