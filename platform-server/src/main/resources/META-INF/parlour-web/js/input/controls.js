// What on the page takes a click.

const CONTROLS = 'button, a[href], summary, label:has([type="checkbox"], [type="radio"]), dialog';

/**
 * The elements of this kind that are in reach: not behind a dialog or a cover.
 * @param {string} [selector] every control, if none is given
 */
export function inReach(selector = CONTROLS) {
  const dialog = document.querySelector("dialog[open]");
  return [...document.querySelectorAll(selector)]
    .filter((each) => each instanceof HTMLElement)
    .filter((each) => (!dialog || dialog.contains(each)) && !each.closest("[inert]"));
}

/** @param {EventTarget | null} target */
export const controlAt = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Element} element */
export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
