/** @import { Markup } from "../lit.js" */
/** @import { Match, Standing } from "../net/types.js" */
import { html, nothing } from "../lit.js";
import { api, urls } from "../net/api.js";
import { enter, routes } from "../routes.js";
import { colourOf, seatBadge } from "../scene/marks.js";
import { language, words } from "../text/words.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

const CONFETTI = 28;

/** @param {Standing[]} outcome */
export function headline(outcome) {
  const winners = outcome.filter(({ result }) => result === "win").map(({ player }) => player);
  if (winners.length) return words.wins(winners);
  if (outcome.some(({ result }) => result === "draw")) return words.draw;
  return outcome.length === 1 && outcome[0].score !== undefined ? words.points(outcome[0].score) : words.gameOver;
}

/**
 * The same game with the same seats. Friends who played from elsewhere get open seats, to be invited to.
 * @param {Match} match
 * @param {string[]} here
 */
async function playAgain({ game, options, seats, timer, auto }, here) {
  const wishes = seats.map(({ name, bot }) => (bot ? { bot } : name && here.includes(name) ? { name } : {}));
  enter(await api.create({ game, options, seats: wishes, timer: timer ?? undefined, auto }));
}

/** @type {(match: Match) => Markup} */
export const downloadLink = ({ id }) =>
  html`<a class="button" href=${urls.record(id)} download>${icon("download")}${words.download}</a>`;

/** @type {(match: Match, here: string[]) => Markup} */
const afterwards = (match, here) =>
  html`<div class="buttons">
    <button class="button primary" @click=${() => playAgain(match, here)}>${words.playAgain}</button>
    <a class="button" href=${routes.replay(match.id)}>${icon("play")}${words.replay}</a>
    ${downloadLink(match)}
  </div>`;

/** @type {(match: Match, outcome: Standing[], here: string[]) => Markup} */
export const outcomeDock = (match, outcome, here) =>
  html`<div class="question">
      <button class="button quiet round" aria-label=${words.result} @click=${() => showOutcome(match, outcome, here)}>
        ${icon("cup")}
      </button>
      <p class="prompt">${headline(outcome)}</p>
    </div>
    ${afterwards(match, here)}`;

/** @type {(match: Match, outcome: Standing[], here: string[]) => void} */
export function showOutcome(match, outcome, here) {
  const festive = outcome.some(({ result }) => result !== "draw" && result !== "loss");
  const standing = (/** @type {Standing} */ { player, rank, result, score }) =>
    html`<li class=${result ?? ""}>
      <span class="rank">${rank}</span>${seatBadge(match.players, match.players.indexOf(player))}<strong
        >${player}</strong
      >
      <span>${score?.toLocaleString(language)}</span>
    </li>`;
  openDialog(
    headline(outcome),
    () =>
      html`<div class="trophy" aria-hidden="true">${icon("cup")}${festive ? confetti() : nothing}</div>
        ${
          outcome.length > 1
            ? html`<ol class="standings">
                ${outcome.toSorted((a, b) => a.rank - b.rank).map(standing)}
              </ol>`
            : nothing
        }
        ${afterwards(match, here)}`,
    "outcome",
  );
}

const confetti = () =>
  Array.from(
    { length: CONFETTI },
    (_, index) =>
      html`<i data-colour=${colourOf(index % 8)} .style=${`--turn:${index / CONFETTI};--far:${(index * 7) % 5}`}></i>`,
  );
