/** @import { Compound } from "../net/types.js" */
/** @import { Look } from "../scene/types.js" */

/** What has been picked so far for a compound move. */
export class Picks {
  /** @param {Compound} compound */
  constructor(compound) {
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
   * Of several elements that carry one item, as many are chosen as were picked.
   * @param {Look} look
   * @param {Look[]} looks all in the scene
   * @returns {"idle" | "lit" | "chosen"}
   */
  stateOf(look, looks) {
    const item = this.#itemOn(look);
    if (!item) return "idle";
    const place = looks.filter((each) => each.moves?.includes(item.text)).indexOf(look);
    if (place < this.counts[item.group][item.at]) return "chosen";
    return this.hasRoom(item.group, item.at) ? "lit" : "idle";
  }

  /** @type {(look: Look, by: number) => void} */
  change(look, by) {
    const item = this.#itemOn(look);
    if (item) this.counts[item.group][item.at] += by;
  }

  /** @param {Look} look */
  #itemOn(look) {
    return this.compound.groups
      .flatMap(({ items }, group) => items.map(({ text }, at) => ({ text, group, at })))
      .find(({ text }) => look.moves?.includes(text));
  }
}
