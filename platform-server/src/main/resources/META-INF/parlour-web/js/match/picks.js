/** @import { Compound } from "../net/types.js" */
/** @import { Look } from "../scene/types.js" */
import { range, readNumber } from "./numbers.js";

/** @typedef {Compound["groups"][number]} Group */

/** What has been picked and typed so far for a compound move. */
export class Picks {
  /** @type {Map<string, number[]>} For an item, the places of the elements that carry it, the chosen ones first. */
  #orders = new Map();
  #looks;
  #typed;
  #key;

  /**
   * @param {Compound} compound
   * @param {() => Look[]} looks all in the scene
   * @param {Map<string, string>} typed keeps what is in the fields, and the last refusal, for longer than this lasts
   * @param {number} part how many parts of a draft come before it
   */
  constructor(compound, looks, typed, part) {
    this.#looks = looks;
    this.#typed = typed;
    this.#key = `${part} ${wordsOf(compound)}`;
    this.compound = compound;
    /** For each item of each group. */
    this.counts = compound.groups.map(({ items = [] }) => items.map(() => 0));
  }

  get isComplete() {
    return this.compound.groups.every(({ kind, least, most }, group) => {
      const measure = kind === "number" ? readNumber : kind === "text" ? lengthOf : () => this.total(group);
      return range(least, most).has(measure(this.entry(group)));
    });
  }

  get text() {
    return this.compound.groups
      .flatMap(({ kind, word, items = [] }, group) => [
        word,
        kind === "number" ? `${readNumber(this.entry(group))}` : this.entry(group).trim(),
        ...items.flatMap((item, at) => Array(this.counts[group][at]).fill(item.text)),
      ])
      .filter(Boolean)
      .join(" ");
  }

  /** Why the game refused it. That stays while it is mended, so that the form does not move. */
  get refusal() {
    return this.#typed.get(`refused ${this.#key}`) ?? "";
  }

  set refusal(reason) {
    this.#typed.set(`refused ${this.#key}`, reason);
  }

  /**
   * What is in the field of a number or a text.
   * @param {number} group
   */
  entry(group) {
    const { kind, least } = this.compound.groups[group];
    return this.#typed.get(`${group} ${this.#key}`) ?? (kind === "number" ? `${least}` : "");
  }

  /** @type {(group: number, text: string) => void} */
  enter(group, text) {
    this.#typed.set(`${group} ${this.#key}`, text);
  }

  /** @param {number} group */
  total(group) {
    return this.counts[group].reduce((sum, each) => sum + each, 0);
  }

  /** @type {(group: number, at: number) => boolean} */
  hasRoom(group, at) {
    const { items = [], most } = this.compound.groups[group];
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
      .flatMap(({ items = [] }, group) => items.map(({ text, count }, at) => ({ text, count, group, at })))
      .find(({ text }) => look.moves?.includes(text));
  }
}

/** @type {(compound: Compound) => string} What tells it from the others, also in a later decision. */
export const wordsOf = ({ groups }) => groups.map(({ word, kind }) => `${word}:${kind}`).join();

/** @param {Compound} compound */
export const hasItems = ({ groups }) => groups.some(({ items }) => items?.length);

/** @type {(text: string) => number} In code points, as the server counts. */
export const lengthOf = (text) => [...text.normalize().trim()].length;

/** @param {string} text */
const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** @param {Group} group */
function patternOf({ kind, word, least, items = [] }) {
  const start = word && ` ${literal(word)}`;
  if (kind === "number") return `${start} -?\\d+`;
  if (kind === "text") return `${start}( .+)${least ? "" : "?"}`;
  return `${start}( (${items.map(({ text }) => literal(text)).join("|")}))*`;
}

/**
 * Whether the form could build this listed move. A word alone, such as a discard of nothing, is left to its button.
 * @type {(compound: Compound, move: string) => boolean}
 */
export const builds = ({ groups }, move) =>
  move !== groups[0].word && new RegExp(`^${groups.map(patternOf).join("")}$`, "s").test(` ${move}`);
