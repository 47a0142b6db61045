/** @import { Markup } from "../lit.js" */
/** @import { Match, Standing } from "../net/types.js" */
/** @import { Rematch } from "./rematch.js" */
import { html, nothing } from "../lit.js";
import { urls } from "../net/api.js";
import { routes } from "../routes.js";
import { colourOf, seatBadge } from "../scene/marks.js";
import { panelsOf } from "../scene/seating.js";
import { language, words } from "../text/words.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

const CONFETTI = 28;

/** @param {Pick<Match, "outcome" | "players" | "teams">} match */
export function headline({ outcome, players, teams }) {
  if (!outcome) return words.gameOver;
  const winners = outcome.filter(({ result }) => result === "win").map(({ player }) => player);
  const winningTeams = teams.filter(({ seats }) => seats.some((seat) => winners.includes(players[seat] ?? "")));
  if (winningTeams.length === 1) return words.teamWins(winningTeams[0].name);
  if (winners.length) return words.wins(winners);
  if (outcome.length > 1 && outcome.some(({ result }) => result === "draw")) return words.draw;
  return outcome.length === 1 && !outcome[0].result && outcome[0].score !== undefined
    ? words.points(outcome[0].score)
    : words.gameOver;
}

/** @type {(match: Match) => Markup} */
export const downloadLink = ({ id }) =>
  html`<a class="button" href=${urls.record(id)} download>${icon("download")}${words.download}</a>`;

/**
 * A finished match has a notice if its game is missing or cannot replay it. Only the record needs no game.
 * @type {(match: Match, rematch: Rematch) => Markup}
 */
const afterwards = (match, rematch) =>
  html`<div class="buttons" data-scope>
    ${
      match.notice
        ? nothing
        : html`${rematch.offer(match)}
            <a class="button" href=${routes.replay(match.id)}>${icon("play")}${words.replay}</a>
            <a class="button" href=${routes.replay(match.id, 0, "review")}>${words.review}</a>`
    }
    ${downloadLink(match)}
  </div>`;

/** @type {(match: Match, rematch: Rematch, showResult: () => void) => Markup} */
export function outcomeDock(match, rematch, showResult) {
  const { outcome } = match;
  const notice = match.notice ?? match.reason;
  return html`<div class="question">
      ${
        outcome
          ? html`<button class="button quiet round" aria-label=${words.result} @click=${showResult}>
              ${icon("cup")}
            </button>`
          : nothing
      }
      <div>
        <p class="prompt" tabindex="-1">${headline(match)}</p>
        ${notice ? html`<p class="hint">${notice}</p>` : nothing}
      </div>
    </div>
    ${afterwards(match, rematch)}`;
}

/** @type {(latest: () => Match, rematch: Rematch) => void} */
export function showOutcome(latest, rematch) {
  const match = latest();
  const outcome = match.outcome ?? [];
  const festive = outcome.some(({ result }) => result !== "draw" && result !== "loss");
  const standing = (/** @type {Standing} */ { player, rank, result, score }) => {
    const seat = match.players.indexOf(player);
    const { label, facts = [] } = panelsOf(match).find((panel) => panel.seat === seat) ?? {};
    const { state, outOfTime } = match.seats[seat];
    const quit = outOfTime ? words.outOfTime : state === "resigned" ? words.resigned : [];
    return html`<li class=${result ?? ""}>
      <span class="rank">${rank}</span>${seatBadge(match.players, seat)}
      <div><strong>${player}</strong><small>${[quit, label ?? [], facts].flat().join(" · ")}</small></div>
      <span>${score?.toLocaleString(language)}</span>
    </li>`;
  };
  openDialog(
    headline(match),
    () =>
      html`${festive ? html`<div class="trophy" aria-hidden="true">${icon("cup")}${confetti()}</div>` : nothing}
      ${match.reason ? html`<p class="reason">${match.reason}</p>` : nothing}
      ${
        outcome.length > 1
          ? html`<ol class="standings">
              ${outcome.toSorted((a, b) => a.rank - b.rank || (b.score ?? 0) - (a.score ?? 0)).map(standing)}
            </ol>`
          : nothing
      }
      ${afterwards(latest(), rematch)}`,
    "outcome",
  );
}

const confetti = () =>
  Array.from(
    { length: CONFETTI },
    (_, index) =>
      html`<i data-colour=${colourOf(index % 8)} .style=${`--turn:${index / CONFETTI};--far:${(index * 7) % 5}`}></i>`,
  );
