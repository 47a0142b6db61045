/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Panel, Stage } from "./types.js" */
import { html, nothing } from "../lit.js";
import { seatClock } from "../match/countdown.js";
import { words } from "../text/words.js";
import { icon } from "../ui/icons.js";
import { cardRow } from "./cards.js";
import { classes, pick, picture, spoken } from "./element.js";
import { colourOf, seatBadge } from "./marks.js";
import { haveMoves, partsOf } from "./parts.js";

/** More hearts than this are written as a number. */
const MOST_HEARTS = 10;

/**
 * The scene's panels, or plain ones if it has none.
 * @param {Match} match
 * @returns {Panel[]}
 */
export const panelsOf = (match) =>
  partsOf(match).find((part) => part.kind === "seating")?.panels ??
  match.players.map((_, seat) => ({ seat, colour: colourOf(seat), facts: [], cards: [] }));

/**
 * @param {Stage} stage
 * @param {Panel} panel
 */
export function seatPanel(stage, panel) {
  const { players, seats, acting, you, outcome } = stage.match;
  const name = players[panel.seat] ?? words.openSeat;
  const own = { panel: true, portrayed: Boolean(panel.picture), acting: acting.includes(name) };
  const counters = panel.counters ?? [];
  return html`<div
    class=${classes(stage, panel, own)}
    role="group"
    aria-label=${name}
    data-seat=${panel.seat}
    data-colour=${panel.colour ?? nothing}
    data-about=${panel.about ?? nothing}
    data-opens
  >
    <div class="likeness">${picture(stage, panel)}${seatBadge(players, panel.seat)}</div>
    <div class="standing">
      <p class="who">
        <strong>${name}</strong>
        ${seats[panel.seat]?.bot ? html`<span role="img" aria-label=${words.bot}>${icon("bot")}</span>` : nothing}
        ${name === you ? html`<small>${words.you}</small>` : nothing}
        ${outcome?.[panel.seat].result === "win" ? html`<span role="img" aria-label=${words.wins([name])}>${icon("cup")}</span>` : nothing}
        ${own.acting ? html`<span class="unseen">${words.deciding}</span>` : nothing}
        ${presence(stage.match, panel.seat)} ${seatClock(stage.match, panel.seat)}
      </p>
      ${team(stage.match, panel.seat)}
      ${panel.label || panel.symbol ? html`<p class="title">${panel.picture ? "" : panel.symbol} ${panel.label}</p>` : nothing}
      ${panel.meter ? hearts(panel.meter) : nothing}
      ${counters.length ? html`<div class="counters ${haveMoves(counters) ? "offers" : ""}">${counters.map((each) => counter(stage, each))}</div>` : nothing}
      ${panel.facts.length ? html`<p class="facts">${panel.facts.map((fact) => html`<span>${fact}</span>`)}</p>` : nothing}
      ${panel.about ? html`<span class="unseen">${panel.about}</span>` : nothing}
    </div>
    ${pick(stage, panel, spoken(name, panel.label))}
    ${panel.cards.length ? cardRow(stage, `seat ${panel.seat}`, panel.cards) : nothing}
  </div>`;
}

/** @type {(match: Match, seat: number) => Markup} */
function team({ teams }, seat) {
  const index = teams.findIndex(({ seats }) => seats.includes(seat));
  return index < 0 ? nothing : html`<p class="team" data-colour=${colourOf(index)}>${teams[index].name}</p>`;
}

/** @type {(match: Match, seat: number) => Markup} */
function presence({ seats, status, steps }, seat) {
  const { bot, absent, state, outOfTime } = seats[seat];
  if (state === "resigned") return html`<span class="presence">${outOfTime ? words.outOfTime : words.resigned}</span>`;
  if (status !== "playing" || steps !== undefined || (bot && !state)) return nothing;
  return absent || bot
    ? html`<span class="presence">${words.away}</span>`
    : html`<span class="presence here" role="img" aria-label=${words.present}></span>`;
}

/** @type {(stage: Stage, counter: import("./types.js").Spot) => Markup} */
const counter = (stage, spot) =>
  html`<div class=${classes(stage, spot, { counter: true })} data-about=${spot.about ?? nothing}>
    <span role="img" aria-label=${spoken(spot.about, spot.label)}
      >${spot.picture ? picture(stage, spot) : spot.symbol}<b>${spot.label}</b></span
    >${pick(stage, spot, spoken(spot.about, spot.label))}
  </div>`;

/** @param {{value: number, max: number}} meter */
const hearts = ({ value, max }) =>
  html`<p class="hearts" role="img" aria-label=${words.meter(value, max)}>
    ${
      max > MOST_HEARTS
        ? html`<span class="full">${icon("heart")}</span>${value}/${max}`
        : Array.from(
            { length: max },
            (_, index) => html`<span class=${index < value ? "full" : ""}>${icon("heart")}</span>`,
          )
    }
  </p>`;

/**
 * The panels of those who sit round the table, in the order of play from the viewer's.
 * @type {(match: Match, panels: Panel[]) => Panel[]}
 */
export function fromViewer({ players, you }, panels) {
  const first = Math.max(
    0,
    panels.findIndex((panel) => players[panel.seat] === you),
  );
  return [...panels.slice(first), ...panels.slice(0, first)];
}
