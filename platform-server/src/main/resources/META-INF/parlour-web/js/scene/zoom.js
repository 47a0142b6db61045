// Zooming by buttons, keys, the wheel and two fingers. Panning is the browser's own scrolling, and a mouse can drag.

/** @import { Markup } from "../lit.js" */
/** @import { Bounds } from "./types.js" */
import { onDrag } from "../input/pointer.js";
import { html } from "../lit.js";
import { words } from "../text/words.js";
import { iconButton } from "../ui/icons.js";
import { boundsOf, cornersOf } from "./geometry.js";

const STEP = 1.5;
const CLOSEST = 8;

/** @type {Record<string, number | undefined>} */
const KEYS = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 };

/** It keeps its zoom while what is in it is drawn again, and keeps still while that grows. */
class Zoom extends HTMLElement {
  #zoom = 1;
  #spread = 0;
  /** @type {{id: string, bounds: Bounds} | undefined} */
  #board;
  /** @type {Bounds} What can be scrolled to: the board, and any table round it that was in sight when it grew. */
  #frame = { left: 0, top: 0, width: 1, height: 1 };
  #resizing = new ResizeObserver(() => this.#resized());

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

  connectedCallback() {
    if (this.parentElement) this.#resizing.observe(this.parentElement);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
  }

  /** @param {{id: string, bounds: Bounds}} board */
  set board(board) {
    const before = this.#board;
    this.#board = board;
    if (JSON.stringify(before) === JSON.stringify(board)) return;
    if (before?.id === board.id && this.#unit()) this.#grow(board.bounds);
    else this.#fit();
  }

  /**
   * The board is fitted afresh only when it no longer fits, and never while it is zoomed.
   * @param {Bounds} bounds
   */
  #grow(bounds) {
    const [seen, unit] = [this.#seen(), this.#unit()];
    const frame = boundsOf([...cornersOf(seen), ...cornersOf(bounds)], 0);
    const fits = (frame.width - seen.width + frame.height - seen.height) * unit < 1;
    if (!fits && this.#zoom === 1) return this.#fit();
    const zoomed = this.#zoom > 1;
    this.#show(frame, 1);
    if (zoomed) this.#show(frame, Math.max(1, unit / this.#unit()));
    this.scrollTo((seen.left - frame.left) * unit, (seen.top - frame.top) * unit);
  }

  /** Pixels for each of the board's units, or 0 before it is on the page. */
  #unit() {
    return (this.firstElementChild?.getBoundingClientRect().width ?? 0) / this.#frame.width;
  }

  /** @returns {Bounds} what is in sight, in the board's units */
  #seen() {
    const [box, unit] = [this.getBoundingClientRect(), this.#unit()];
    const board = this.firstElementChild?.getBoundingClientRect() ?? box;
    const [left, top] = [this.#frame.left + (box.x - board.x) / unit, this.#frame.top + (box.y - board.y) / unit];
    return { left, top, width: box.width / unit, height: box.height / unit };
  }

  #fit() {
    if (this.#board) this.#show(this.#board.bounds, 1);
    this.#placeTools();
  }

  #resized() {
    if (this.#zoom === 1) this.#fit();
  }

  /** The buttons take their room from the side that the board needs less. */
  #placeTools() {
    const { clientWidth = 0, clientHeight = 0 } = this.parentElement ?? {};
    this.classList.toggle("wide", clientWidth * this.#frame.height > clientHeight * this.#frame.width);
  }

  /** @type {(frame: Bounds, zoom: number) => void} */
  #show(frame, zoom) {
    [this.#frame, this.#zoom] = [frame, zoom];
    for (const [name, value] of Object.entries({ ...frame, zoom })) this.style.setProperty(`--${name}`, String(value));
    this.classList.toggle("zoomed", zoom > 1);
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
    if (this.#zoom * factor <= 1.001) return this.#fit();
    const [before, seen] = [this.#unit(), this.#seen()];
    this.#show(this.#frame, Math.min(CLOSEST, this.#zoom * factor));
    const unit = this.#unit();
    this.scrollTo(
      (seen.left - this.#frame.left + across / before) * unit - across,
      (seen.top - this.#frame.top + down / before) * unit - down,
    );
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
  const view = target.closest("parlour-zoom.zoomed");
  if (!view || down.pointerType !== "mouse" || target.matches(".drags")) return undefined;
  const [left, top] = [view.scrollLeft + down.clientX, view.scrollTop + down.clientY];
  return { move: ({ clientX, clientY }) => view.scrollTo(left - clientX, top - clientY), end() {} };
});

/** @type {(factor: number) => (event?: Event) => void} */
const zoomBy = (factor) => (event) => {
  const view = event?.target instanceof Element && event.target.closest(".zoom-tools")?.previousElementSibling;
  if (view instanceof Zoom) view.zoomBy(factor);
};

/**
 * @param {Markup} content
 * @param {string} id another one starts afresh
 * @param {Bounds} bounds what the content covers, in its own units
 */
export const zoomable = (content, id, bounds) =>
  html`<parlour-zoom .board=${{ id, bounds }} tabindex="0" role="group" aria-label=${words.map}
      >${content}</parlour-zoom
    >
    <div class="zoom-tools">
      ${iconButton("plus", words.zoomIn, zoomBy(STEP), { repeats: true })}${iconButton("minus", words.zoomOut, zoomBy(1 / STEP), { repeats: true })}
    </div>`;
