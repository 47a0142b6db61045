// Shows cards going from one zone to another. It compares only what the two drawings show, so it can tell no secret.

/**
 * @typedef {object} Seen A card, a heap or a face-down pile, as it was drawn.
 * @property {string} key the same for all that look alike in one zone
 * @property {string | undefined} face none if it is face down
 * @property {number} count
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
  [...root.querySelectorAll(".match .card")]
    .filter((element) => element instanceof HTMLElement)
    .map((element) => {
      const row = /** @type {HTMLElement} */ (element.parentElement);
      const copy = /** @type {HTMLElement} */ (row.cloneNode());
      copy.append(element.cloneNode(true));
      const { face, count } = element.dataset;
      // One that a compact panel leaves out is at that panel's count of cards.
      const box = (element.offsetWidth ? element : row).getBoundingClientRect();
      const key = `${row.dataset.zone} ${face ?? element.querySelector(".label")?.textContent}`;
      return { key, face, count: Number(count), element, box, copy };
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
 * A card flies if one like it left another zone, or if only one face-down pile can be its start or its end. Any other
 * fades in or out.
 * @param {HTMLElement} root
 * @returns {Animation[]}
 */
export function moveCards(root) {
  const [before, after] = [earlier.get(root) ?? [], cardsOn(root)];
  earlier.delete(root);
  const [left, came] = [surplus(before, after), surplus(after, before)];
  /** @type {(cards: Seen[]) => Seen | undefined} */
  function onlyPile(cards) {
    const piles = new Set(cards.filter(({ face }) => !face));
    return piles.size === 1 ? [...piles][0] : undefined;
  }
  const [source, sink] = [onlyPile(left), onlyPile(came)];
  const leaving = left.filter(({ face }) => face);
  /** @type {{card: Seen, from?: Seen, to?: Seen}[]} */
  const flights = came
    .filter(({ face }) => face)
    .map((to) => {
      const at = leaving.findLastIndex(({ face }) => face === to.face);
      const from = at < 0 ? source : leaving.splice(at, 1)[0];
      return { card: from?.face && from.count === 1 ? from : to, from, to };
    });
  flights.push(...leaving.map((from) => ({ card: from, from, to: sink })));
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
