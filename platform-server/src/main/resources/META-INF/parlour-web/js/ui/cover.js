/** @import { Game } from "../net/types.js" */
import { html, nothing } from "../lit.js";
import { urls } from "../net/api.js";
import { words } from "../text/words.js";
import { icon } from "./icons.js";

/**
 * A game with no picture gets a plain one with its initial.
 * @param {Game} game
 */
export const coverPicture = (game) =>
  game.cover
    ? html`<img class="cover" src=${urls.picture(game.id, game.cover)} alt="" />`
    : html`<div class="cover plain" aria-hidden="true">${[...game.name][0]}</div>`;

/** @param {Game} game */
export const tags = (game) =>
  html`<p class="tags">
    <span>${icon("person")}${words.playerRange(game.minPlayers, game.maxPlayers)}</span>
    ${game.teams.length ? html`<span>${icon("cup")}${words.inTeams}</span>` : nothing}
    ${game.suitsBots ? nothing : html`<span>${icon("letter")}${words.peopleOnly}</span>`}
    ${game.secrets ? html`<span>${icon("hidden")}${words.hasSecrets}</span>` : nothing}
  </p>`;
