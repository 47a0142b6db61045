// Playing by keyboard: arrows move between what can be chosen, and the focus is never lost with a button that goes.

/** @type {Record<string, [x: number, y: number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CHOOSABLE = ".pick, .move";
/** A cover gets the focus on its heading, so that one Enter too many does not lift it. */
const NEXT_TO_DO = ".hand-over h2, .lit > .pick, .move";

/** @type {(element: Element) => [x: number, y: number]} */
function middleOf(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export class Keys {
  #root;
  #inUse = false;
  /** @type {[x: number, y: number] | undefined} */
  #lastPlace;

  /**
   * @param {HTMLElement} root
   * @param {() => void} cancel
   * @param {AbortSignal} signal
   */
  constructor(root, cancel, signal) {
    this.#root = root;
    addEventListener("pointerdown", () => (this.#inUse = false), { signal });
    // A screen reader's click has no pointer either.
    addEventListener("click", (event) => (this.#inUse = event.detail === 0), { signal });
    addEventListener("keydown", (event) => this.#press(event, cancel), { signal });
    root.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(".pick")) this.#lastPlace = middleOf(target);
    });
  }

  /** To be called after each drawing. */
  settle() {
    // A board is one stop for Tab, however many of its spots can be chosen.
    for (const board of this.#all(".board, .world")) {
      board.querySelectorAll("button").forEach((button, index) => (button.tabIndex = index ? -1 : 0));
    }
    const focus = document.activeElement;
    if (!this.#inUse || (focus !== document.body && !focus?.matches("h1"))) return;
    const place = this.#lastPlace;
    /** @type {(element: Element) => number} */
    const away = (element) =>
      place && element.matches(".pick") ? Math.hypot(...middleOf(element).map((at, axis) => at - place[axis])) : 1e9;
    this.#all(NEXT_TO_DO)
      .sort((a, b) => away(a) - away(b))[0]
      ?.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {() => void} cancel
   */
  #press(event, cancel) {
    this.#inUse = true;
    if (document.querySelector("dialog")) return;
    if (event.key === "Escape") cancel();
    const direction = DIRECTIONS[event.key];
    const from = event.target;
    if (!direction || event.altKey || !(from instanceof Element) || !from.matches(CHOOSABLE)) return;
    event.preventDefault();
    const [x, y] = middleOf(from);
    const ahead = this.#all(CHOOSABLE).flatMap((element) => {
      const [toX, toY] = middleOf(element);
      const along = (toX - x) * direction[0] + (toY - y) * direction[1];
      const across = Math.abs((toX - x) * direction[1] + (toY - y) * direction[0]);
      return along > 4 ? { element, cost: along + 4 * across } : [];
    });
    ahead.sort((a, b) => a.cost - b.cost)[0]?.element.focus();
  }

  /** @param {string} selector */
  #all(selector) {
    return [...this.#root.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
  }
}
