// Makes a drawn table fit the screen, by trying sizes and measuring. Panels and cards shrink first. If that is not
// enough, the parts that matter least are folded into tabs. Only a part that is too large alone is left to scroll.

import { fitPanels, shrinkPanels } from "./fit-panels.js";
import { all, overflows, panelsOverflow, sideways } from "./measure.js";

/** Widths of a card, in pixels. From 90 down, each is the widest that puts so many in a row on a phone. */
const CARDS = [132, 120, 106, 98, 90, 80, 71, 64, 58, 49];
/** The narrowest that shows its sentence, as in cards.css. */
const FULL_CARD = 90;
const WORTH_OF_FULL_CARDS = 1.4;
/** How much of the table's width the other parts may take beside a large board. With 0 they go under it. */
const SHARES = [0, 0.3, 0.42, 0.55];
const ROUND_TABLE_PIXELS = 900;
const WIDE_TABLE_PIXELS = 480;
/** A large board keeps this much of the size that it would have alone, unless its spots are still wide enough to tap. */
const LEAST_OF_A_BOARD = 0.8;
/** Or this much, if it would be the next to be folded. */
const LEAST_OF_A_LAST_BOARD = 0.55;
const TAPPABLE_PIXELS = 44;
/** A board that is 1% larger is worth cards that are this many per cent smaller. */
const WEIGHT_OF_A_BOARD = 4;

/**
 * How much of the height the panels may take, round the table or listed above it. Each is tried in turn, until the
 * middle of the table is as it wants.
 * @type {{ring: number, list: number, wants: "roomy" | "whole"}[]}
 */
const PANEL_SHARES = [
  { ring: 0.45, list: 0.18, wants: "roomy" },
  { ring: 0.28, list: 0.18, wants: "whole" },
  { ring: 0.14, list: 0.07, wants: "whole" },
];

/** @typedef {{card: number, share: number, worth: number}} Sizes */

/** @param {HTMLElement} page the match's */
export function fit(page) {
  const [[table], [middle], [seats]] = [".tabletop", ".middle", ".seats"].map((each) => all(page, each));
  table.classList.add("fitting");
  const shares = PANEL_SHARES.slice(table.querySelector(".panel") ? 0 : 1);
  for (const { ring, list, wants } of middle && seatAround(table, middle) ? [] : shares) {
    if (seats) fitPanels(seats, seats.offsetLeft > table.offsetLeft ? roomBeside(page) : page.clientHeight * list);
    for (const far of all(table, ".far")) fitPanels(far, table.clientHeight * ring);
    for (const near of all(table, ".near:has(> .panel)")) {
      const height = table.clientHeight * ring * (table.clientWidth < table.clientHeight ? 0.45 : 0.9);
      shrinkPanels(near, () => all(near, ".panel")[0].offsetHeight <= height);
    }
    if (!middle || fitMiddle(table, middle)[wants]) break;
  }
  table.classList.remove("fitting");
}

/**
 * Puts the viewer's two neighbours at the sides of a wide table, if all panels and cards can then be large.
 * @type {(table: HTMLElement, middle: HTMLElement) => boolean} whether it did
 */
function seatAround(table, middle) {
  const [[far], [near], panels] = [".far", ".near", ".far > .panel"].map((each) => all(table, each));
  const possible = near && panels.length >= 3 && panels.length <= 5 && table.clientWidth >= ROUND_TABLE_PIXELS;
  table.classList.toggle("around", Boolean(possible));
  if (!possible) return false;
  far.className = "far";
  near.className = "near";
  const { roomy } = fitMiddle(table, middle);
  const [top, bottom] = [far.offsetTop + far.offsetHeight, near.offsetTop];
  far.style.setProperty("--between", `${(top + bottom) / 2}px`);
  const spills = panelsOverflow(far);
  return table.classList.toggle("around", roomy && !spills && panels.every((each) => each.offsetHeight < bottom - top));
}

/** @type {(page: HTMLElement) => number} The most height that a list of seats beside the table may take. */
function roomBeside(page) {
  if (!sideways.matches) return page.clientHeight * 0.6;
  return all(document.body, ".bar, .last-line, .dock").reduce(
    (left, each) => left - each.offsetHeight,
    page.clientHeight,
  );
}

/** @type {(table: HTMLElement, middle: HTMLElement) => {roomy: boolean, whole: boolean}} Whole is with no scrolling. */
function fitMiddle(table, middle) {
  const widest = Math.max(71, Math.min(table.clientWidth, table.clientHeight) / 3.9);
  const cards = CARDS.filter((card) => card <= widest);
  const { scrollTop } = middle;
  middle.classList.remove("scrolls");
  all(table, ".part[hidden]").forEach((part) => fold(table, part, false));
  const unfolded = bestSizes(table, middle, cards);
  if (!unfolded) foldUntil(table, () => Boolean(bestSizes(table, middle, cards.slice(-1))));

  const sizes = unfolded ?? bestSizes(table, middle, cards);
  const { card, share } = sizes ?? { card: cards[cards.length - 1], share: 0 };
  worthOf(table, middle, card, share);
  const scrolls = !sizes && overflows(middle);
  middle.classList.toggle("scrolls", scrolls);
  middle.scrollTop = scrollTop;
  if (scrolls) middle.tabIndex = 0;
  else middle.removeAttribute("tabindex");
  const roomy = Boolean(unfolded) && !middle.querySelector(".large-parts > *") && cards.indexOf(card) <= 2;
  return { roomy, whole: !scrolls };
}

/** @type {(table: HTMLElement, part: HTMLElement, folded: boolean) => void} */
function fold(table, part, folded) {
  part.hidden = folded;
  for (const tab of all(table, "[data-tab]")) if (tab.dataset.tab === part.dataset.part) tab.hidden = !folded;
}

/**
 * Folds parts into tabs until the others fit, those of the lowest rank first. One always stays.
 * @type {(table: HTMLElement, fits: () => boolean) => void}
 */
function foldUntil(table, fits) {
  const parts = all(table, ".part")
    .reverse()
    .sort((a, b) => Number(a.dataset.rank) - Number(b.dataset.rank));
  const folded = [];
  for (const part of parts.slice(0, -1)) {
    fold(table, part, true);
    folded.unshift(part);
    if (fits()) break;
  }
  // The last to go may have left room for an earlier one.
  for (const part of folded.slice(1)) {
    fold(table, part, false);
    fold(table, part, !fits());
  }
}

/**
 * Climbs from the present size of the cards to the best near it. Each size costs a layout, and mostly none is better.
 * @type {(table: HTMLElement, middle: HTMLElement, cards: number[]) => Sizes | undefined}
 */
function bestSizes(table, middle, cards) {
  const [boards, rest] = [".large-parts", ".rest"].map((each) => middle.querySelector(`${each} > :not([hidden])`));
  const shares = boards && rest && table.clientWidth >= WIDE_TABLE_PIXELS ? SHARES : [0];
  /** @param {number} card */
  const sizesWith = (card) =>
    shares
      .map((share) => ({ card, share, worth: worthOf(table, middle, card, share) }))
      .sort((a, b) => b.worth - a.worth)[0];
  const present = parseFloat(table.style.getPropertyValue("--card")) || FULL_CARD;
  const start = cards.find((card) => card <= present) ?? cards[0];
  let best = sizesWith(start);
  for (const card of best.worth ? cards.filter((each) => each > start).reverse() : []) {
    const sizes = sizesWith(card);
    if (sizes.worth <= best.worth) break;
    best = sizes;
  }
  for (const card of cards.filter((each) => each < start)) {
    // Only a board gains from smaller cards. One size less may give it nothing, and the next a whole row.
    if (best.worth && (!boards || cards.indexOf(card) > cards.indexOf(best.card) + 2)) break;
    const sizes = sizesWith(card);
    if (sizes.worth > best.worth) best = sizes;
  }
  return best.worth ? best : undefined;
}

/**
 * Lays the table out in these sizes, and says how good that is: 0 if it does not fit.
 * @type {(table: HTMLElement, middle: HTMLElement, card: number, share: number) => number}
 */
function worthOf(table, middle, card, share) {
  const [rest] = all(middle, ".rest");
  table.style.setProperty("--card", `${card}px`);
  middle.classList.toggle("beside", share > 0);
  if (rest) rest.style.maxWidth = share ? `${share * 100}%` : "";
  const spot = arrangeBoards(middle);
  const readable = card >= FULL_CARD && table.querySelector(".card.written") ? WORTH_OF_FULL_CARDS : 1;
  return [table, middle, rest ?? middle].some(overflows) ? 0 : readable * card * spot ** WEIGHT_OF_A_BOARD;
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
  /** @type {(some: HTMLElement[]) => number} */
  const lowestRank = (some) => Math.min(...some.map((part) => Number(part.dataset.rank)));
  const last = lowestRank(parts) < lowestRank(all(middle, ".rest > :not([hidden])"));
  /** @type {(room: HTMLElement) => number} */
  const least = (room) =>
    Math.min(
      TAPPABLE_PIXELS,
      (spotIn(room, middle) * (last ? LEAST_OF_A_LAST_BOARD : LEAST_OF_A_BOARD)) / Math.sqrt(rooms.length),
    );
  /** @param {number} across */
  function smallestSpot(across) {
    all(middle, ".large-parts")[0].style.gridTemplateColumns = `repeat(${across}, minmax(0, 1fr))`;
    const spots = rooms.map((room) => spotIn(room, room));
    return rooms.every((room, index) => spots[index] >= least(room)) ? Math.min(...spots) : 0;
  }
  const spots = parts.map((_, index) => smallestSpot(index + 1));
  return smallestSpot(spots.indexOf(Math.max(...spots)) + 1);
}
