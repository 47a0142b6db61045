// For somebody at a keyboard, the focus is never lost with a control that goes.

import { inReach, middleOf } from "./controls.js";

/** The first of these on the page gets the focus. On a cover it is the heading, so a stray Enter shows no hand. */
const NEXT_TO_DO = [".hand-over h2", ".lit > .pick", ".dock form input", ".stepper .more", ".move:enabled"];
const WITH_NOTHING_TO_DO = ["dialog h2", ".prompt[tabindex]", "button:enabled, a[href]", "h1"];
/** Where the focus only waits until there is something to do. */
const WAITING = "h1, .prompt";

let byKeyboard = false;
let lastPlace = { x: 0, y: 0 };
let lastChoice = lastPlace;

/** @param {string[]} kinds */
function focusFirstOf(kinds) {
  const found = kinds.map((kind) => inReach(kind).filter((each) => each.offsetParent)).find(({ length }) => length);
  /** @param {Element} element */
  function distance(element) {
    // The first of a row of buttons is the usual answer.
    if (element.closest(".dock")) return 0;
    const [to, from] = [middleOf(element), element.matches(".pick") ? lastChoice : lastPlace];
    return Math.hypot(to.x - from.x, to.y - from.y);
  }
  found?.sort((a, b) => distance(a) - distance(b))[0].focus({ preventScroll: !found[0].matches(NEXT_TO_DO.join()) });
}

/**
 * Changes the page, and then moves the focus if it has nowhere to be.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const had = document.activeElement !== document.body;
  change();
  const focus = document.activeElement ?? document.body;
  const lost = focus === document.body || focus.matches(":disabled, [inert] *");
  if (byKeyboard && (lost || focus.matches(WAITING)))
    focusFirstOf(lost && had ? [...NEXT_TO_DO, ...WITH_NOTHING_TO_DO] : NEXT_TO_DO);
  makeEachBoardOneTabStop();
}

function makeEachBoardOneTabStop() {
  for (const board of document.querySelectorAll(".board, .world")) {
    const stop = board.querySelector("button:focus") ?? board.querySelector("button");
    board.querySelectorAll("button").forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  }
}

export function followFocus() {
  addEventListener("keydown", () => (byKeyboard = true), { capture: true });
  addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });
  // A screen reader's click has no pointer either.
  addEventListener("click", (event) => event.isTrusted && event.detail === 0 && (byKeyboard = true), { capture: true });
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element)) return;
    lastPlace = middleOf(target);
    if (target.matches(".pick")) lastChoice = lastPlace;
    makeEachBoardOneTabStop();
  });
}
