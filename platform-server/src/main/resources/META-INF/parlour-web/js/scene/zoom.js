// Zooming by buttons, keys, the wheel and two fingers. Panning is the browser's own scrolling, and a mouse can drag.

/** @import { Markup } from "../lit.js" */
import { onDrag } from "../input/pointer.js";
import { html } from "../lit.js";
import { words } from "../text/words.js";
import { iconButton } from "../ui/icons.js";

const STEP = 1.5;
const CLOSEST = 8;

/** @type {Record<string, number | undefined>} */
const KEYS = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 };

/** It keeps its zoom while what is in it is drawn again. */
class Zoom extends HTMLElement {
  #zoom = 1;
  #spread = 0;

  constructor() {
    super();
    this.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      const factor = KEYS[key];
      if (factor !== undefined && !ctrlKey && !metaKey) this.zoomBy(factor);
    });
    this.addEventListener(
      "wheel",
      (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        this.zoomBy(STEP ** (-event.deltaY / 100), event.clientX, event.clientY);
      },
      { passive: false },
    );
    this.addEventListener("touchstart", () => (this.#spread = 0), { passive: true });
    this.addEventListener("touchmove", (event) => this.#pinch(event), { passive: false });
  }

  /**
   * Keeps a point of the window still: the middle, unless one is given.
   * @param {number} factor 0 shows the whole
   * @param {number} [x]
   * @param {number} [y]
   */
  zoomBy(factor, x, y) {
    const box = this.getBoundingClientRect();
    const [across, down] = [x === undefined ? box.width / 2 : x - box.x, y === undefined ? box.height / 2 : y - box.y];
    const [before, left, top] = [this.#zoom, this.scrollLeft, this.scrollTop];
    this.#zoom = Math.min(CLOSEST, Math.max(1, before * factor));
    this.style.setProperty("--zoom", String(this.#zoom));
    this.scrollTo(((left + across) * this.#zoom) / before - across, ((top + down) * this.#zoom) / before - down);
  }

  /** @param {TouchEvent} event */
  #pinch(event) {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = [event.touches[0], event.touches[1]];
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (this.#spread)
      this.zoomBy(spread / this.#spread, (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
    this.#spread = spread;
  }
}

customElements.define("parlour-zoom", Zoom);

onDrag((target, down) => {
  const view = target.closest("parlour-zoom");
  if (!view || down.pointerType !== "mouse" || target.matches(".drags")) return undefined;
  if (view.scrollWidth <= view.clientWidth && view.scrollHeight <= view.clientHeight) return undefined;
  const [left, top] = [view.scrollLeft + down.clientX, view.scrollTop + down.clientY];
  return { move: ({ clientX, clientY }) => view.scrollTo(left - clientX, top - clientY), end() {} };
});

/** @type {(factor: number) => (event?: Event) => void} */
const zoomBy = (factor) => (event) => {
  const view = event?.target instanceof Element && event.target.closest(".zoom-tools")?.previousElementSibling;
  if (view instanceof Zoom) view.zoomBy(factor);
};

/** @type {(content: Markup) => Markup} */
export const zoomable = (content) =>
  html`<parlour-zoom tabindex="0" role="group" aria-label=${words.map}>${content}</parlour-zoom>
    <div class="zoom-tools">
      ${iconButton("plus", words.zoomIn, zoomBy(STEP), { repeats: true })}${iconButton("minus", words.zoomOut, zoomBy(1 / STEP), { repeats: true })}
    </div>`;
