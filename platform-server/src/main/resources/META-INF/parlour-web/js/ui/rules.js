import { html, unsafeHTML } from "../lit.js";

/**
 * A game's rules page.
 * @param {string} page from the rules route. It is safe as markup, since the server escapes any HTML that a plugin wrote
 */
export const rulesText = (page) => html`<div class="prose">${unsafeHTML(page)}</div>`;
