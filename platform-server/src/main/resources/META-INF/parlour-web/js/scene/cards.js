/** @import { Markup } from "../lit.js" */
/** @import { Card, Hand, Stage } from "./types.js" */
import { html, nothing, repeat } from "../lit.js";
import { classes, pick, picture, spoken, writing } from "./element.js";
import { haveMoves } from "./parts.js";

/** A longer cost is a line of its own, and not a coin in the corner. */
const SHORT_COST = 3;
/** In ems. A longer word is broken, since it would widen its whole row. */
const LONGEST_WORD = 10;

const ruler = document.createElement("canvas").getContext("2d");
/** Chinese has no spaces, and is kept together in fours. */
const WORDS = /[^\s\p{Script=Han}]+|\p{Script=Han}{1,4}/gu;

/** @param {Card} card */
const isTile = (card) => !card.picture && !card.text && card.pile === undefined;

/**
 * The width of the longest word on these cards, in ems. It is measured, since fonts differ by a third.
 * @param {Card[]} cards
 */
function longestWord(cards) {
  if (!ruler) return LONGEST_WORD;
  const style = getComputedStyle(document.documentElement);
  const widths = cards.flatMap((card) => {
    ruler.font = `bold 100px ${style.getPropertyValue(isTile(card) ? "--sans" : "--serif")}`;
    return (card.label?.match(WORDS) ?? []).map((word) => ruler.measureText(word).width / 100);
  });
  return Math.min(LONGEST_WORD, Math.max(1, ...widths) + 0.1);
}

/** @type {(stage: Stage, card: Card) => Markup} */
function playingCard(stage, card) {
  const count = card.pile ?? card.count;
  const shownCount = card.count === undefined ? card.pile?.toString() : `×${card.count}`;
  const name = spoken(card.label, card.symbol, card.cost, card.text, shownCount, card.about);
  // A card may be lit for a use that its face does not name, such as a discard.
  const about = [stage.choice.playedBy(card), card.about].filter((each) => each && each !== card.text).join("\n");
  const short = [...(card.cost ?? "")].length <= SHORT_COST;
  const cost = card.cost ? html`<span class="cost ${short ? "short" : ""}">${card.cost}</span>` : nothing;
  const own = { card: true, tile: isTile(card), written: Boolean(card.text), pile: card.pile !== undefined };
  const readable = (card.text || card.about) && stage.choice.stateOf(card) === "idle";
  return html`<li
    class=${classes(stage, card, own)}
    data-colour=${card.colour ?? nothing}
    data-about=${about || (card.text ? "" : nothing)}
    ?data-opens=${Boolean(card.text)}
    data-face=${own.pile ? nothing : JSON.stringify([card.picture ?? card.label, card.symbol, card.colour])}
    data-count=${count ?? 1}
  >
    <div class="face" role="img" aria-label=${name || card.id} tabindex=${readable ? 0 : nothing}>
      ${short ? cost : nothing}${shownCount ? html`<b class="count">${shownCount}</b>` : nothing}
      ${writing("symbol", card.symbol)}${picture(stage, card)}${writing("label", card.label)} ${short ? nothing : cost}
      ${card.text ? html`<span class="text">${card.text}</span>` : nothing}
    </div>
    ${pick(stage, card, name)}
  </li>`;
}

/** @type {(stage: Stage, zone: string, cards: Card[]) => Markup} With a name that the row keeps from step to step. */
export const cardRow = (stage, zone, cards) =>
  html`<ul
    class="cards ${haveMoves(cards) ? "offers" : ""}"
    data-zone=${zone}
    data-count=${cards.length}
    .style=${`--count:${Math.max(1, cards.length)};--longest:${longestWord(cards)}`}
  >
    ${repeat(
      cards,
      (card) => card.id,
      (card) => playingCard(stage, card),
    )}
  </ul>`;

/** @type {(stage: Stage, hand: Hand) => Markup} */
export const hand = (stage, { id, title, cards }) =>
  html`<div class="hand" role="group" aria-label=${title}>
    ${title ? html`<h2 class="plaque">${title}</h2>` : nothing}${cardRow(stage, id, cards)}
  </div>`;
