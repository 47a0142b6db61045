// Draws a scene. Dice go beside the buttons and a list of seats outside the table; all else is on it.

/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Placing } from "./placing.js" */
/** @import { Group, Part, Stage } from "./types.js" */
import { classMap, html, nothing, repeat } from "../lit.js";
import { urls } from "../net/api.js";
import { words } from "../text/words.js";
import { icon } from "../ui/icons.js";
import { hand } from "./cards.js";
import { dice } from "./dice.js";
import { sizeOf } from "./geometry.js";
import { board } from "./grid.js";
import { gameMap } from "./map.js";
import { colourOf, seatBadge } from "./marks.js";
import { isBoard } from "./parts.js";
import { placingsOf, ringOf } from "./placing.js";
import { plainView } from "./plain.js";
import { fromViewer, panelsOf, seatPanel } from "./seating.js";
import { figures } from "./table.js";

/** @typedef {(id: string | undefined) => void} Open Asks to see a part, or to go back to the usual table. */

/** @type {(stage: Stage, part: Part) => Markup} */
function draw(stage, part) {
  switch (part.kind) {
    case "grid":
      return room(sizeOf(part), board(stage, part));
    case "map":
      return room(sizeOf(part), gameMap(stage, part));
    case "hand":
      return hand(stage, part);
    case "table":
      return figures(stage, part);
    case "note":
      return part.text && !part.hint ? html`<p class="note plaque">${part.text}</p>` : nothing;
    case "roll":
      return dice(part);
    case "group":
      return group(stage, part);
    default:
      return nothing;
  }
}

/** @type {(spots: {width: number, height: number}, content: Markup) => Markup} The box that a board fills. */
const room = ({ width, height }, content) =>
  html`<div class="room" data-width=${width} data-height=${height} .style=${`--aspect:${width / height}`}>
    ${content}
  </div>`;

/** @type {(stage: Stage, group: Group) => Markup} */
function group(stage, part) {
  const titled = Boolean(part.title) || part.owner !== undefined;
  const [boards, others] = [part.parts.filter(isBoard), part.parts.filter((each) => !isBoard(each))];
  return html`<div
    class=${classMap({ group: true, titled })}
    role="group"
    aria-label=${titled ? nameOf(stage.match, part) : nothing}
    data-colour=${part.owner === undefined ? nothing : colourOf(part.owner)}
  >
    ${titled ? html`<h2 class="plaque group-title">${heading(stage.match, part)}</h2>` : nothing}
    ${boards.length ? html`<div class="boards">${boards.map((each) => draw(stage, each))}</div>` : nothing}
    ${others.length ? html`<div>${others.map((each) => draw(stage, each))}</div>` : nothing}
  </div>`;
}

/** @type {(match: Match, part: Part) => string} */
function nameOf(match, part) {
  switch (part.kind) {
    case "group": {
      const owner = part.owner === undefined ? "" : (match.players[part.owner] ?? "");
      if (part.title?.includes(owner)) return part.title;
      return [owner, part.title].filter(Boolean).join(" · ") || (part.parts[0] ? nameOf(match, part.parts[0]) : "");
    }
    case "hand":
      return part.title || words.cards;
    case "table":
      return part.rows[0].find(({ label }) => label)?.label ?? part.id;
    default:
      return words.board;
  }
}

/** @type {(match: Match, part: Part) => Markup} */
const heading = (match, part) =>
  html`${part.kind === "group" && part.owner !== undefined ? seatBadge(match.players, part.owner) : nothing}<span
      >${nameOf(match, part)}</span
    >`;

/** @type {(stage: Stage, placing: Placing, open: Open) => Markup} */
function placed(stage, { part, size, main, theirs, offers, opened, rank }, open) {
  const name = nameOf(stage.match, part);
  const opener = html`<button
    class="opener"
    aria-label=${opened ? words.shrink(name) : words.enlarge(name)}
    aria-expanded=${opened}
    @click=${() => open(opened ? undefined : part.id)}
  >
    ${icon(opened ? "minus" : "plus")}
  </button>`;
  return html`<div
    class=${classMap({ part: true, small: size === "small", main, theirs, offers })}
    data-part=${part.id}
    data-rank=${rank}
  >
    ${draw(stage, part)}${size === "small" || (opened && (size === "large" || part.kind === "group")) ? opener : nothing}
  </div>`;
}

/** @type {(stage: Stage, placing: Placing, open: Open) => Markup} fit.js shows it in place of a part that has no room. */
const tab = ({ match }, { part, offers }, open) =>
  html`<button class="button ${offers ? "offers" : ""}" hidden data-tab=${part.id} @click=${() => open(part.id)}>
    ${heading(match, part)}${icon("plus")}
  </button>`;

/** @type {(stage: Stage, opened: string | undefined, open: Open) => Markup} */
export function onTheTable(stage, opened, open) {
  const { match } = stage;
  const { game, scene, view } = match;
  if (!scene)
    return view ? html`<div class="middle"><div class="plain-view sheet">${plainView(view)}</div></div>` : nothing;
  const { notes, middle, held } = placingsOf(match, opened);
  const far = fromViewer(match, ringOf(match) ?? []);
  const near = far[0] && match.players[far[0].seat] === match.you ? far.shift() : undefined;
  /** @param {boolean} large */
  const all = (large) =>
    repeat(
      middle.filter(({ size }) => (size === "large") === large),
      ({ part }) => part.id,
      (each) => placed(stage, each, open),
    );
  return html`${scene.backdrop ? html`<img class="backdrop" src=${urls.picture(game, scene.backdrop)} alt="" />` : nothing}
    ${far.length ? html`<div class="far">${far.map((panel) => seatPanel(stage, panel))}</div>` : nothing}
    <div class="notes">${notes.map((note) => draw(stage, note))}${middle.map((each) => tab(stage, each, open))}</div>
    <div class="middle">
      <div class="large-parts">${all(true)}</div>
      <div class="rest">${all(false)}</div>
    </div>
    ${
      near || held
        ? html`<div class="near">
            ${near ? seatPanel(stage, near) : nothing}${held ? html`<div class="held">${draw(stage, held)}</div>` : nothing}
          </div>`
        : nothing
    }`;
}

/**
 * The dice, unless they are the main part or in a group.
 * @param {Match} match
 */
export const diceTray = ({ scene }) =>
  (scene?.parts ?? [])
    .slice(1)
    .filter((part) => part.kind === "roll")
    .map(dice);

/**
 * The list of seats, unless they sit round the table.
 * @param {Stage} stage
 */
export function seatList(stage) {
  if (ringOf(stage.match)) return nothing;
  return html`<section class="seats" aria-label=${words.players} tabindex="0">
    ${panelsOf(stage.match).map((panel) => seatPanel(stage, panel))}
  </section>`;
}
