// The only way to change what is on the screen, so that the rules of the input layer hold for all of it.

/** @import { Markup } from "../lit.js" */
import { render } from "../../webjars/lit-html/lit-html.js";
import { keepingFocus } from "../input/focus.js";
import { cancelPress, whenReleased } from "../input/pointer.js";
import { notingChanges } from "../input/slips.js";

/**
 * Changes the page at once, in a way that no template can.
 * @param {() => void} work
 */
export function change(work) {
  notingChanges(() => keepingFocus(work));
  dispatchEvent(new Event("parlour-drawn"));
}

/**
 * Draws a template, once no pointer is down.
 * @param {HTMLElement} root
 * @param {() => Markup} content
 * @param {() => void} [afterwards] may draw more, or scroll
 */
export function draw(root, content, afterwards) {
  whenReleased(root, () =>
    change(() => {
      render(content(), root);
      afterwards?.();
    }),
  );
}

/** Draws at once: only for a part of a change, or for what moves nothing. */
export const drawNow = render;

/**
 * Destroys all that is on the screen, for another page or another viewer: dialogs, tooltips and what was announced too.
 * @returns {HTMLElement} an empty page
 */
export function clearScreen() {
  cancelPress();
  for (const child of [...document.body.children]) {
    // A screen reader listens only to a live region that was there beforehand.
    if (child.hasAttribute("aria-live")) child.replaceChildren();
    else child.remove();
  }
  const page = Object.assign(document.createElement("div"), { className: "page" });
  document.body.prepend(page);
  scrollTo(0, 0);
  return page;
}
