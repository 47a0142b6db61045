// Gives the seats' panels the fullest form that fits the height they may have.

import { all, panelsOverflow } from "./measure.js";

/** Each adds to those before it. See seating.css. */
const FORMS = ["form-small", "form-without-cards", "form-without-facts", "form-name-only", "form-badge-only"];
/** A narrower strip of panels, as on a phone, is small from the start, to leave the table more. */
const WIDE_LIST_PIXELS = 600;
const NARROW_PANEL_PIXELS = 130;
const NARROWEST_PANEL_PIXELS = 68;
/** A name may be cut short, but not to less than this while there is another way. */
const SHORTEST_NAME_PIXELS = 40;

/**
 * Takes the panels in this element through their forms, until one fits.
 * @type {(list: HTMLElement, fits: () => boolean, smallAtOnce?: boolean) => void}
 */
export function shrinkPanels(list, fits, smallAtOnce = false) {
  const first = Number(smallAtOnce);
  for (let count = first; count <= FORMS.length; count++) {
    FORMS.forEach((form, index) => list.classList.toggle(form, index < count));
    if (fits()) return;
  }
}

/**
 * Puts panels in rows that read in order. A tall list is one column if it can be.
 * @type {(list: HTMLElement, height: number) => void}
 */
export function fitPanels(list, height) {
  const [panels, width] = [all(list, ".panel"), list.clientWidth];
  const tall = height > width;
  const counts = [...new Set(panels.map((_, rows) => Math.ceil(panels.length / (rows + 1))))].filter(
    (across) => across === 1 || width / across >= NARROWEST_PANEL_PIXELS,
  );
  /** @param {number} across */
  function heightWith(across) {
    list.style.gridTemplateColumns = `repeat(${across}, minmax(0, ${list.matches(".far") ? "20rem" : "1fr"}))`;
    list.classList.toggle("narrow", width / across < NARROW_PANEL_PIXELS);
    const cut = all(list, ".who strong").some(
      (name) => name.clientWidth < Math.min(name.scrollWidth, SHORTEST_NAME_PIXELS),
    );
    const spills = panelsOverflow(list);
    return list.scrollHeight + (cut || spills ? height : 0);
  }
  function fits() {
    if (tall && heightWith(1) <= height) return true;
    const heights = counts.map(heightWith);
    return heightWith(counts[heights.indexOf(Math.min(...heights))]) <= height;
  }
  shrinkPanels(list, fits, list.matches(".seats") && !tall && width < WIDE_LIST_PIXELS);
}
