/** @import { Card, Hand, Stage } from "./types.js" */
import { html, nothing, repeat } from "../lit.js";
import { classes, pick, picture, spoken, writing } from "./element.js";

/**
 * @param {Stage} stage
 * @param {Card} card
 */
function playingCard(stage, card) {
  const name = spoken(card.label, card.symbol, card.cost, card.text, card.pile?.toString(), card.about);
  // A card may be lit for a use that its face does not name, such as a discard.
  const about = [stage.choice.playedBy(card), card.about ?? card.text].filter(Boolean).join("\n");
  return html`<li
    class=${classes(stage, card, { card: true, tile: !card.picture && !card.text && card.pile === undefined, written: Boolean(card.text), pile: card.pile !== undefined })}
    data-colour=${card.colour ?? nothing}
    data-about=${about || nothing}
  >
    <div class="face" role="img" aria-label=${name || card.id}>
      ${writing("symbol", card.symbol)}${picture(stage, card)}${writing("label", card.label)}
      ${card.cost ? html`<span class="cost">${card.cost}</span>` : nothing}
      ${card.text ? html`<span class="text">${card.text}</span>` : nothing}
      ${card.pile === undefined ? nothing : html`<b class="count">${card.pile}</b>`}
    </div>
    ${pick(stage, card, name)}
  </li>`;
}

/** @type {(stage: Stage, cards: Card[]) => import("../lit.js").Markup} */
export const cardRow = (stage, cards) =>
  html`<ul class="cards" .style=${`--count:${cards.length}`}>
    ${repeat(
      cards,
      (card) => card.id,
      (card) => playingCard(stage, card),
    )}
  </ul>`;

/** @type {(stage: Stage, hand: Hand) => import("../lit.js").Markup} */
export const hand = (stage, { title, cards }) =>
  html`<div class="hand" role="group" aria-label=${title}>
    ${title ? html`<h2 class="plaque">${title}</h2>` : nothing}${cardRow(stage, cards)}
  </div>`;
