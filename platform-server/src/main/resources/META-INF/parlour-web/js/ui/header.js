/** @import { Markup } from "../lit.js" */
/** @import { IconName } from "./icons.js" */
import { html, nothing } from "../lit.js";
import { routes } from "../routes.js";
import { icon } from "./icons.js";
import { languageSwitch } from "./language.js";

/**
 * The bar at the top of every page.
 * @param {string} [title]
 * @param {Markup} [tools]
 */
export const header = (title, tools = nothing) =>
  html`<header class="bar">
    <a class="brand" href=${routes.home} aria-label="Parlour"><img src="logo.svg" alt="" /><span>Parlour</span></a>
    ${title ? html`<h1 tabindex="-1">${title}</h1>` : nothing}
    <div class="tools">${title ? nothing : languageSwitch()}${tools}</div>
  </header>`;

/** @type {(name: IconName, label: string, click: () => void) => Markup} */
export const tool = (name, label, click) =>
  html`<button class="button quiet tool" aria-label=${label} @click=${click}>
    ${icon(name)}<span>${label}</span>
  </button>`;
