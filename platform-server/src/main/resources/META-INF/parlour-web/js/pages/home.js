/** @import { Game, Match } from "../net/types.js" */
import { html, nothing, render } from "../lit.js";
import { headline } from "../match/outcome.js";
import { api, ApiError } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { enter, routes } from "../routes.js";
import { die } from "../scene/dice.js";
import { pawnShape } from "../scene/tokens.js";
import { language, words } from "../text/words.js";
import { cover, tags } from "../ui/cover.js";
import { openDialog } from "../ui/dialog.js";
import { header, tool } from "../ui/header.js";
import { iconButton } from "../ui/icons.js";

/** @typedef {{match: Match, opened: number, due: boolean}} Mine */

const REFRESH_MILLIS = 5000;
/** So many are looked up at a time, or a long list would bury the games. */
const MATCHES_AT_ONCE = 6;

/** @type {import("../routes.js").Page} */
export async function homePage(root, _, signal) {
  let games = await api.games();
  /** @type {Mine[]} */
  let mine = [];
  const unseen = keyring.entries();

  async function showMore() {
    const found = await Promise.all(unseen.splice(0, MATCHES_AT_ONCE).map(lookUp));
    mine = [...mine, ...found.flat()];
    draw();
  }

  /** @param {string} id */
  function forget(id) {
    keyring.forget(id);
    mine = mine.filter(({ match }) => match.id !== id);
    draw();
  }

  const draw = () =>
    render(
      html`${header(
          undefined,
          tool("folder", words.openRecord, () => root.querySelector("input")?.click()),
        )}
        <main class="home">
          <input type="file" accept=".json,.jsonl,application/json" hidden @change=${openRecord} />
          ${hero()}
          ${
            mine.length || unseen.length
              ? html`<h2>${words.myMatches}</h2>
                  <ul class="mine">
                    ${mine.map((each) => matchRow(each, games, forget))}
                  </ul>
                  ${unseen.length ? html`<button class="button quiet" @click=${showMore}>${words.olderMatches}</button>` : nothing}`
              : nothing
          }
          <h2>${words.games}</h2>
          <ul class="gallery">
            ${games.map(box)}
          </ul>
        </main>`,
      root,
    );

  draw();
  // A jar that is dropped into the plugins folder appears by itself.
  const timer = setInterval(async () => {
    games = await api.games().catch(() => games);
    draw();
  }, REFRESH_MILLIS);
  signal.addEventListener("abort", () => clearInterval(timer));
  if (signal.aborted) clearInterval(timer);
  await showMore();
}

/**
 * How a match stands. One that this server cannot show is left out, but its tokens are kept.
 * @param {import("../net/keyring.js").Entry} entry
 * @returns {Promise<Mine[]>}
 */
async function lookUp({ id, tokens, opened }) {
  try {
    const match = await api.glance(id, tokens[0]);
    return [{ match, opened, due: match.legal.length > 0 }];
  } catch (error) {
    if (error instanceof ApiError) return [];
    throw error;
  }
}

/** @param {Event & {target: HTMLInputElement}} event */
async function openRecord({ target }) {
  const file = target.files?.[0];
  target.value = "";
  if (file) enter(await api.open(file));
}

const hero = () =>
  html`<section class="hero baize">
    <div>
      <h1 tabindex="-1">${words.tagline}</h1>
      <p>${words.welcome}</p>
    </div>
    <div class="still-life" aria-hidden="true">
      ${["blue", "red", "yellow"].map((colour) => html`<span class="figure" data-colour=${colour}>${pawnShape("")}</span>`)}
      ${die(5)}${die(3)}
    </div>
  </section>`;

/** @param {Game} game */
const box = (game) =>
  html`<li>
    <a class="box sheet" href=${routes.game(game.id)}>
      ${cover(game)}
      <h3>${game.name}</h3>
      <p class="summary">${game.summary}</p>
      ${tags(game)}
    </a>
  </li>`;

/**
 * @param {Mine} mine
 * @param {Game[]} games
 * @param {(id: string) => void} forget
 */
function matchRow({ match, opened, due }, games, forget) {
  const game = games.find((each) => each.id === match.game);
  const state = match.outcome ? headline(match.outcome) : due ? words.yourTurn : words.status[match.status];
  const confirm = () =>
    openDialog(
      words.forget,
      (close) =>
        html`<p>${words.forgetWarning}</p>
          <div class="buttons">
            <button
              class="button"
              @click=${() => {
                close();
                forget(match.id);
              }}
            >
              ${words.forget}
            </button>
            <button class="button primary" @click=${close}>${words.keepSeat}</button>
          </div>`,
    );
  return html`<li class="sheet">
    <a href=${routes.match(match.id)}>
      ${game ? cover(game) : nothing}
      <span>
        <strong>${game?.name ?? match.game}</strong>
        <small>${match.players.map((name) => name ?? words.openSeat).join(", ")}</small>
        <small
          ><b class=${due ? "due" : ""}>${state}</b> ·
          ${new Date(opened).toLocaleDateString(language, { month: "short", day: "numeric" })}</small
        >
      </span>
    </a>
    ${iconButton("close", words.forget, match.outcome ? () => forget(match.id) : confirm)}
  </li>`;
}
