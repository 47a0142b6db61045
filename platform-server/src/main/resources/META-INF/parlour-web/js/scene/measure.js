// Questions about the screen, and about what is drawn on it.

/** A phone on its side, as in match.css. */
export const sideways = matchMedia("(height < 500px) and (width >= 560px)");

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(within: Element, selector: string) => HTMLElement[]} */
export const all = (within, selector) =>
  [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/** @param {Element} element */
export const overflows = (element) =>
  element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;

/** @type {(list: Element) => boolean} Whether a panel in it is too narrow for its words or its cards. */
export const panelsOverflow = (list) =>
  all(list, ".standing, .face").some((each) => each.scrollWidth > each.clientWidth + 1);
