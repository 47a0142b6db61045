// Shows cards going from one zone to another. It compares only what the two drawings show, so it can tell no secret.

import { all } from "./measure.js";

/**
 * @typedef {object} Seen A card, a heap or a face-down pile, as it was drawn.
 * @property {string} key the same for all that look alike in one zone
 * @property {string | undefined} face none if it is face down
 * @property {number} count
 * @property {string} [heap] its place in its zone, if it shows a count
 * @property {HTMLElement} element
 * @property {DOMRect} box
 * @property {HTMLElement} copy in a row of its own
 */

const FLIGHT_MILLIS = 380;
const STAGGER_MILLIS = 25;
/** More at once would be only a blur. */
const MOST_CARDS = 12;

/** @type {WeakMap<HTMLElement, Seen[]>} By page, so that it goes with the page when the viewer changes. */
const earlier = new WeakMap();

/** @type {(root: HTMLElement) => Seen[]} */
const cardsOn = (root) =>
  all(root, ".match .card").map((element) => {
    const row = /** @type {HTMLElement} */ (element.parentElement);
    const copy = /** @type {HTMLElement} */ (row.cloneNode());
    copy.append(element.cloneNode(true));
    const { face, count } = element.dataset;
    // One that a compact panel leaves out is at that panel's count of cards.
    const box = (element.offsetWidth ? element : row).getBoundingClientRect();
    const key = `${row.dataset.zone} ${face ?? element.querySelector(".label")?.textContent}`;
    const heap = element.querySelector(".count")
      ? `${row.dataset.zone} ${[...row.children].indexOf(element)}`
      : undefined;
    return { key, face, heap, count: Number(count), element, box, copy };
  });

/**
 * To be called before a new state is drawn.
 * @param {HTMLElement} root
 */
export const noteCards = (root) => earlier.set(root, cardsOn(root));

/**
 * One entry for each card that is among `these` and not among `those`.
 * @type {(these: Seen[], those: Seen[]) => Seen[]}
 */
function surplus(these, those) {
  /** @type {(cards: Seen[], key: string) => number} */
  const total = (cards, key) => cards.reduce((sum, card) => sum + (card.key === key ? card.count : 0), 0);
  return [...Map.groupBy(these, ({ key }) => key)].flatMap(([key, alike]) =>
    Array.from(
      { length: Math.min(MOST_CARDS, Math.max(0, total(these, key) - total(those, key))) },
      (_, index) => alike[Math.max(0, alike.length - 1 - index)],
    ),
  );
}

/**
 * A heap with a new card on top is still the same heap, and only the difference has come or gone.
 * @type {(before: Seen[], after: Seen[]) => void}
 */
function joinHeaps(before, after) {
  for (const then of before) {
    const now = after.find(({ heap }) => heap && heap === then.heap);
    const replaced = now && !after.some(({ key }) => key === then.key) && !before.some(({ key }) => key === now.key);
    if (replaced) then.key = now.key;
  }
}

/** @type {(cards: Seen[]) => Seen | undefined} */
const onlyOne = (cards) => (new Set(cards).size === 1 ? cards[0] : undefined);

/**
 * A card flies if one like it left another zone, or if only one pile can be its start or its end. Any other fades in or
 * out.
 * @param {HTMLElement} root
 * @returns {Animation[]}
 */
export function moveCards(root) {
  const [before, after] = [earlier.get(root) ?? [], cardsOn(root)];
  earlier.delete(root);
  joinHeaps(before, after);
  const [left, came] = [surplus(before, after), surplus(after, before)];
  const leaving = left.filter(({ face }) => face);
  /** @type {{card: Seen, from?: Seen, to?: Seen}[]} */
  const flights = [];
  /** @type {Seen[]} */
  const unmatched = [];
  for (const to of came) {
    const at = leaving.findLastIndex(({ face }) => face === to.face);
    const [from] = at < 0 ? [] : leaving.splice(at, 1);
    if (from) flights.push({ card: from, from, to });
    else unmatched.push(to);
  }
  const source = onlyOne(left.filter(({ face }) => !face));
  const sink = onlyOne(unmatched.filter(({ heap }) => heap));
  flights.unshift(...leaving.map((from) => ({ card: from, from, to: sink })));
  flights.push(...unmatched.filter(({ heap }) => !heap).map((to) => ({ card: to, from: source, to })));
  return flights
    .filter(({ card }) => card.box.width)
    .slice(0, MOST_CARDS)
    .flatMap((flight, index) => fly(root, flight, index * STAGGER_MILLIS));
}

/** @type {(root: HTMLElement, flight: {card: Seen, from?: Seen, to?: Seen}, delay: number) => Animation[]} */
function fly(root, { card, from, to }, delay) {
  const copy = /** @type {HTMLElement} */ (card.copy.cloneNode(true));
  copy.classList.add("flying");
  copy.inert = true;
  copy.querySelectorAll(".pick, .count").forEach((each) => each.remove());
  copy.style.setProperty("--card", `${card.box.width}px`);
  root.append(copy);
  const { width, height } = copy.getBoundingClientRect();
  /** @param {Seen | undefined} end */
  function frame(end) {
    const { box } = end?.box.width ? end : card;
    const scale = Math.min(box.width / width, 1.5 * (box.height / height));
    const [x, y] = [box.x + (box.width - width * scale) / 2, box.y + (box.height - height * scale) / 2];
    return { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity: end?.box.width ? 1 : 0 };
  }
  const timing = { duration: FLIGHT_MILLIS, delay, easing: "ease-in-out", fill: /** @type {const} */ ("backwards") };
  const flight = copy.animate([frame(from), frame(to)], timing);
  flight.onfinish = flight.oncancel = () => copy.remove();
  // A heap stays in sight while a card comes to it.
  return to?.face && to.count === 1 ? [flight, to.element.animate({ opacity: [0, 0] }, timing)] : [flight];
}
