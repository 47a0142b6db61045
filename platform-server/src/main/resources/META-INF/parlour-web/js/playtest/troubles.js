/** @import { Markup } from "../lit.js" */
/** @import { Playtest } from "./tools.js" */
import { html, nothing } from "../lit.js";
import { words } from "../text/words.js";

/** What the author has closed. It shows again after the next build. */
let closed = "";

/**
 * What is wrong with the source or the match.
 * @param {Playtest} playtest
 * @param {() => void} [redraw] missing if there is nothing behind it to see
 * @returns {Markup}
 */
export function troubles({ build, error, stopped, loop, trace }, redraw) {
  const texts = [error, stopped && words.playtest.stopped(stopped), loop, trace].filter(Boolean);
  const key = JSON.stringify([build, texts]);
  if (!texts.length) closed = "";
  const isOpen = texts.length > 0 && !(redraw && closed === key);
  function close() {
    closed = key;
    redraw?.();
  }
  return html`<div class="troubles" role="alert">
    ${isOpen ? texts.map((text) => html`<pre>${text}</pre>`) : nothing}
    ${isOpen && redraw ? html`<button class="button" @click=${close}>${words.close}</button>` : nothing}
  </div>`;
}
