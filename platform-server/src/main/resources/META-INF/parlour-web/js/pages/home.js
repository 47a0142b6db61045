/** @import { Game } from "../net/types.js" */
import { MyMatches } from "../home/mine.js";
import { openRecord } from "../home/open-record.js";
import { showTransfer } from "../home/transfer.js";
import { html } from "../lit.js";
import { api } from "../net/api.js";
import { followAllByPush } from "../net/push.js";
import { routes, showTitle } from "../routes.js";
import { die } from "../scene/dice.js";
import { pawnShape } from "../scene/tokens.js";
import { words } from "../text/words.js";
import { coverPicture, tags } from "../ui/cover.js";
import { header, tool } from "../ui/header.js";
import { draw } from "../ui/screen.js";

const REFRESH_MILLIS = 3000;

/** @type {import("../routes.js").Page} */
export async function homePage(root, _, signal) {
  let games = await api.games();
  const mine = new MyMatches(show);

  function show() {
    if (signal.aborted) return;
    showTitle(mine.dueCount ? `● ${words.yourTurn}` : "");
    draw(
      root,
      () =>
        html`${header(undefined, html`${tool("folder", words.openRecord, () => root.querySelector("input")?.click())}`)}
          <main class="home">
            <input type="file" hidden @change=${openRecord} />
            ${hero()} ${mine.draw(games)}
            <h2>${words.games}</h2>
            <ul class="gallery">
              ${games.map(box)}
            </ul>
            <button class="button quiet transfer" @click=${showTransfer}>${words.moveMatches}</button>
          </main>`,
    );
  }

  async function refresh() {
    if (signal.aborted) return;
    // A jar that is dropped into the plugins folder appears by itself.
    games = await api.games().catch(() => games);
    await mine.refresh();
    setTimeout(refresh, REFRESH_MILLIS);
  }

  show();
  await mine.refresh();
  followAllByPush();
  setTimeout(refresh, REFRESH_MILLIS);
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
      ${coverPicture(game)}
      <h3>${game.name}</h3>
      <p class="summary">${game.summary}</p>
      ${tags(game)}
    </a>
  </li>`;
