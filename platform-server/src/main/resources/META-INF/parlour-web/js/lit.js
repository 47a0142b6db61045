// The one place that knows where lit-html is served.
export { html, nothing, render, svg } from "/webjars/lit-html/lit-html.js";
export { classMap } from "/webjars/lit-html/directives/class-map.js";
export { keyed } from "/webjars/lit-html/directives/keyed.js";
export { live } from "/webjars/lit-html/directives/live.js";
export { repeat } from "/webjars/lit-html/directives/repeat.js";

/** @typedef {import("/webjars/lit-html/lit-html.js").TemplateResult | symbol} Markup */
