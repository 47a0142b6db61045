/** @import { Compound } from "../net/types.js" */
/** @import { Look } from "../scene/types.js" */

/** What has been picked so far for a compound move. */
export class Picks {
  /** @type {Map<string, number[]>} For an item, the places of the elements that carry it, the chosen ones first. */
  #orders = new Map();
  #looks;

  /**
   * @param {Compound} compound
   * @param {() => Look[]} looks all in the scene
   */
  constructor(compound, looks) {
    this.#looks = looks;
    this.compound = compound;
    /** For each item of each group. */
    this.counts = compound.groups.map(({ items }) => items.map(() => 0));
  }

  get isComplete() {
    return this.compound.groups.every(({ least }, group) => this.total(group) >= least);
  }

  get text() {
    return this.compound.groups
      .flatMap(({ word, items }, group) => [
        word,
        ...items.flatMap((item, at) => Array(this.counts[group][at]).fill(item.text)),
      ])
      .join(" ");
  }

  /** @param {number} group */
  total(group) {
    return this.counts[group].reduce((sum, each) => sum + each, 0);
  }

  /** @type {(group: number, at: number) => boolean} */
  hasRoom(group, at) {
    const { items, most } = this.compound.groups[group];
    return this.counts[group][at] < items[at].count && this.total(group) < most;
  }

  /**
   * Of several elements that carry one item, as many are chosen as were picked: those that were clicked come first.
   * @param {Look} look
   * @returns {"idle" | "lit" | "chosen"}
   */
  stateOf(look) {
    const item = this.#itemOn(look);
    if (!item) return "idle";
    const carriers = this.#carriersOf(item.text);
    if (this.#orderOf(item.text).indexOf(carriers.indexOf(look)) < this.counts[item.group][item.at]) return "chosen";
    return this.hasRoom(item.group, item.at) ? "lit" : "idle";
  }

  /**
   * Whether it is a heap of an item, such as a counter, and not a single one.
   * @param {Look} look
   */
  standsForMany(look) {
    const item = this.#itemOn(look);
    return Boolean(item && item.count > 1 && this.#carriersOf(item.text).length === 1);
  }

  /**
   * Picks it, or puts it back. A heap gives one at each click, and takes them all back once no more can be picked.
   * @param {Look} look
   */
  choose(look) {
    const item = this.#itemOn(look);
    if (!item) return;
    const { text, group, at } = item;
    const count = this.counts[group][at];
    if (this.standsForMany(look)) {
      this.counts[group][at] = this.hasRoom(group, at) ? count + 1 : 0;
      return;
    }
    const chosen = this.stateOf(look) === "chosen";
    const place = this.#carriersOf(text).indexOf(look);
    const others = this.#orderOf(text).filter((each) => each !== place);
    this.#orders.set(text, chosen ? [...others, place] : [place, ...others]);
    this.counts[group][at] += chosen ? -1 : 1;
  }

  /** @param {string} text */
  #carriersOf(text) {
    return this.#looks().filter((look) => look.moves?.includes(text));
  }

  /** @param {string} text */
  #orderOf(text) {
    return this.#orders.get(text) ?? this.#carriersOf(text).map((_, place) => place);
  }

  /** @param {Look} look */
  #itemOn(look) {
    return this.compound.groups
      .flatMap(({ items }, group) => items.map(({ text, count }, at) => ({ text, count, group, at })))
      .find(({ text }) => look.moves?.includes(text));
  }
}
