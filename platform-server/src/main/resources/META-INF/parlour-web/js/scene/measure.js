/** @type {(within: Element, selector: string) => HTMLElement[]} */
export const all = (within, selector) =>
  [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/** @param {Element} element */
export const overflows = (element) =>
  element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
