import { html, unsafeHTML } from "../lit.js";

/**
 * A game's rules page.
 * @param {string} page the `html` of the rules route, in which the server has made a plugin's own HTML text
 */
export const rulesText = (page) => html`<div class="prose">${unsafeHTML(page)}</div>`;
