// What templates need from lit-html. Only ui/screen.js renders one.
export { html, nothing, svg } from "../webjars/lit-html/lit-html.js";
export { classMap } from "../webjars/lit-html/directives/class-map.js";
export { live } from "../webjars/lit-html/directives/live.js";
export { ref } from "../webjars/lit-html/directives/ref.js";
export { repeat } from "../webjars/lit-html/directives/repeat.js";
export { guard } from "../webjars/lit-html/directives/guard.js";
export { until } from "../webjars/lit-html/directives/until.js";
export { unsafeHTML } from "../webjars/lit-html/directives/unsafe-html.js";

/** @typedef {import("../webjars/lit-html/lit-html.js").TemplateResult | symbol} Markup */
