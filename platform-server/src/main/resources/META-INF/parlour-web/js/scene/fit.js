// Makes a drawn table fit the screen, by trying sizes and measuring. Panels and cards shrink first. If that is not
// enough, the parts that matter least are folded into tabs. Only a part that is too large alone is left to scroll.

import { sideways } from "./places.js";

/** Widths of a card, in pixels. From 90 down, each is the widest that puts so many in a row on a phone. */
const CARDS = [132, 120, 110, 100, 90, 80, 71, 64, 58, 49];
/** How much of the table's width the other parts may take beside a large board. With 0 they go under it. */
const SHARES = [0, 0.3, 0.42, 0.55];
/** A large board keeps this much of the size that it would have alone, unless its spots are still wide enough to tap. */
const LEAST_OF_A_BOARD = 0.72;
const TAPPABLE_PIXELS = 44;
/** A board that is 1% larger is worth cards that are this many per cent smaller. */
const WEIGHT_OF_A_BOARD = 4;

/** Each adds to those before it. See seating.css. */
const PANEL_FORMS = ["form-small", "form-without-cards", "form-without-facts", "form-name-only"];
/** A narrower strip of panels, as on a phone, is small from the start, to leave the table more. */
const WIDE_LIST_PIXELS = 600;
const NARROW_PANEL_PIXELS = 130;
const NARROWEST_PANEL_PIXELS = 68;

/** @typedef {{card: number, share: number}} Sizes */

/** @type {(within: Element, selector: string) => HTMLElement[]} */
const all = (within, selector) => [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/** @param {Element} element */
const overflows = (element) =>
  element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;

/** @param {HTMLElement} page the match's */
export function fit(page) {
  const [[table], [middle], [seats]] = [".tabletop", ".middle", ".seats"].map((each) => all(page, each));
  table.classList.add("fitting");
  if (seats) fitPanels(seats, roomForSeats(page, seats.offsetLeft > table.offsetLeft));
  // Panels round the table may have more of it, if that costs the middle little.
  for (const share of table.querySelector(".panel") ? [0.45, 0.28] : [0]) {
    for (const far of all(table, ".far")) fitPanels(far, table.clientHeight * share);
    for (const near of all(table, ".near:has(> .panel)")) {
      const height = table.clientHeight * share * (table.clientWidth < table.clientHeight ? 0.45 : 0.9);
      shrinkPanels(near, () => all(near, ".panel")[0].offsetHeight <= height);
    }
    if (!middle || fitMiddle(table, middle)) break;
  }
  table.classList.remove("fitting");
}

/** @type {(page: HTMLElement, beside: boolean) => number} The most height that the list of seats may take. */
function roomForSeats(page, beside) {
  if (!beside) return page.clientHeight * 0.18;
  if (!sideways.matches) return page.clientHeight * 0.6;
  return all(document.body, ".bar, .last-line, .dock").reduce(
    (left, each) => left - each.offsetHeight,
    page.clientHeight,
  );
}

/** @type {(list: HTMLElement, fits: () => boolean) => void} */
function shrinkPanels(list, fits) {
  list.classList.remove(...PANEL_FORMS);
  for (const form of PANEL_FORMS) {
    if (fits()) return;
    list.classList.add(form);
  }
}

/**
 * Finds the fullest form of the panels that is no taller than this, in rows of equal length that read in order.
 * @type {(list: HTMLElement, height: number) => void}
 */
function fitPanels(list, height) {
  const panels = all(list, ".panel");
  const counts = [...new Set(panels.map((_, rows) => Math.ceil(panels.length / (rows + 1))))].filter(
    (across) => across === 1 || list.clientWidth / across >= NARROWEST_PANEL_PIXELS,
  );
  /** @param {number} across */
  function heightWith(across) {
    list.style.setProperty("--across", String(across));
    list.classList.toggle("narrow", list.clientWidth / across < NARROW_PANEL_PIXELS);
    // A name may be cut short, but not to a letter or two while there is another way.
    const cramped = all(list, ".who strong").some((name) => name.clientWidth < Math.min(name.scrollWidth, 40));
    const spills = all(list, ".standing, .face").some((each) => each.scrollWidth > each.clientWidth + 1);
    return list.scrollHeight + (cramped || spills ? height : 0);
  }
  function fits() {
    const heights = counts.map(heightWith);
    // A tall list is one column if it can be.
    const tall = height > list.clientWidth;
    const best = tall && heights[counts.length - 1] <= height ? 1 : counts[heights.indexOf(Math.min(...heights))];
    return heightWith(best) <= height && (tall || list.clientWidth >= WIDE_LIST_PIXELS || list.matches(".form-small"));
  }
  shrinkPanels(list, fits);
  fits();
}

/** @type {(table: HTMLElement, middle: HTMLElement) => boolean} Says whether there was room to spare. */
function fitMiddle(table, middle) {
  const parts = all(middle, ".part");
  /** @type {(part: HTMLElement, folded: boolean) => void} */
  function fold(part, folded) {
    part.hidden = folded;
    for (const tab of all(table, "[data-tab]")) if (tab.dataset.tab === part.dataset.part) tab.hidden = !folded;
  }
  const cards = CARDS.filter((card) => card <= Math.max(71, Math.min(table.clientWidth, table.clientHeight) / 3.9));
  /** @param {number[]} widths */
  function best(widths) {
    const both = [".large-parts", ".rest"].every((each) => middle.querySelector(`${each} > :not([hidden])`));
    const tried = (both ? SHARES : [0]).flatMap((share) =>
      widths.map((card) => ({ card, share, worth: worthOf(table, middle, { card, share }) })),
    );
    return tried.filter(({ worth }) => worth).sort((a, b) => b.worth - a.worth)[0];
  }
  const smallest = cards.slice(-1);
  const { scrollTop } = middle;
  middle.classList.remove("scrolls");
  parts.forEach((part) => fold(part, false));

  const spare = parts
    .toReversed()
    .sort((a, b) => Number(a.dataset.rank) - Number(b.dataset.rank))
    .slice(0, -1);
  const folded = [];
  for (const part of spare) {
    if (best(smallest)) break;
    fold(part, true);
    folded.push(part);
  }
  // The last to go may have left room for an earlier one.
  for (const part of folded.reverse().slice(1)) {
    fold(part, false);
    fold(part, !best(smallest));
  }

  const sizes = best(cards);
  worthOf(table, middle, sizes ?? { card: smallest[0], share: 0 });
  const scrolls = !sizes && overflows(middle);
  middle.classList.toggle("scrolls", scrolls);
  middle.scrollTop = scrollTop;
  if (scrolls) middle.tabIndex = 0;
  else middle.removeAttribute("tabindex");
  return (
    !folded.length && !middle.querySelector(".large-parts > *") && sizes?.card >= cards[Math.min(2, cards.length - 1)]
  );
}

/**
 * Lays the table out in these sizes, and says how good that is: 0 if it does not fit.
 * @type {(table: HTMLElement, middle: HTMLElement, sizes: Sizes) => number}
 */
function worthOf(table, middle, { card, share }) {
  table.style.setProperty("--card", `${card}px`);
  middle.style.setProperty("--share", `${share * 100}%`);
  middle.classList.toggle("beside", share > 0);
  const boards = arrangeBoards(middle);
  return overflows(middle) || overflows(table) || all(middle, ".rest").some(overflows)
    ? 0
    : card * boards ** WEIGHT_OF_A_BOARD;
}

/**
 * Arranges the large boards so that the smallest spot is as large as it can be.
 * @param {HTMLElement} middle
 * @returns {number} that spot's width, or 0 if a board is too small, or 1 if there is none
 */
function arrangeBoards(middle) {
  const parts = all(middle, ".large-parts > :not([hidden])");
  const rooms = parts.flatMap((part) => all(part, ".room"));
  if (!rooms.length) return 1;
  /** @type {(room: HTMLElement, box: Element) => number} The width of a spot, if the board filled that box. */
  const spotIn = ({ dataset }, box) =>
    Math.min(box.clientWidth / Number(dataset.width), box.clientHeight / Number(dataset.height));
  /** @param {number} across */
  function smallestSpot(across) {
    middle.style.setProperty("--across", String(across));
    const enough = rooms.every(
      (room) =>
        spotIn(room, room) >=
        Math.min(TAPPABLE_PIXELS, (spotIn(room, middle) * LEAST_OF_A_BOARD) / Math.sqrt(rooms.length)),
    );
    return enough ? Math.min(...rooms.map((room) => spotIn(room, room))) : 0;
  }
  const spots = parts.map((_, index) => smallestSpot(index + 1));
  return smallestSpot(spots.indexOf(Math.max(...spots)) + 1);
}
