// Follows a finger or the mouse from press to release. In between, the page stands still.

/**
 * @typedef {object} Drag
 * @property {(event: PointerEvent) => void} move
 * @property {(drop?: PointerEvent) => void} end is given no event if the drag was cancelled
 */

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {boolean} spent whether it has become something other than a click
 * @property {Drag} [drag]
 * @property {number} [ended] when the pointer left
 */

/** A shorter movement still counts as a click. */
const DRAG_PIXELS = 8;
/** A longer touch on something with a tooltip is to read that, and is no click. */
const READING_MILLIS = 500;
/** A tap's click comes a little after the finger has gone. */
const CLICK_MILLIS = 100;
const LATEST_CLICK_MILLIS = 1000;

/** @type {Press | undefined} */
let press;
let held = false;
let timer = 0;
/** @type {Map<unknown, () => void>} */
const waiting = new Map();
/** @type {Set<(target: Element, down: PointerEvent) => Drag | undefined>} */
const draggers = new Set();

/** The press that a click would come from. A key or a screen reader has none. */
export const lastPress = () =>
  performance.now() - (press?.ended ?? Infinity) > LATEST_CLICK_MILLIS ? undefined : press;

/** Whether that is a finger or a pen, which cannot point at a thing without touching it. */
export const isFingerPress = () => (lastPress()?.down.pointerType ?? "mouse") !== "mouse";

/**
 * Does the work now, or once no pointer is down. Of work with one key, only the latest is done.
 * @type {(key: unknown, work: () => void) => void}
 */
export function whenReleased(key, work) {
  waiting.delete(key);
  if (held) waiting.set(key, work);
  else work();
}

/**
 * Offers `begin` each press that starts to travel. One that it takes is a drag, and ends in no click.
 * @param {(target: Element, down: PointerEvent) => Drag | undefined} begin
 * @param {AbortSignal} [signal]
 */
export function onDrag(begin, signal) {
  draggers.add(begin);
  signal?.addEventListener("abort", () => draggers.delete(begin));
}

/** Makes a press that is under way do nothing. */
export function cancelPress() {
  if (held && press) press.spent = true;
  release();
}

/** @param {PointerEvent} [drop] */
function release(drop) {
  clearTimeout(timer);
  held = false;
  const drag = press?.drag;
  delete press?.drag;
  drag?.end(drop);
  for (const [key, work] of [...waiting]) whenReleased(key, work);
}

/** @param {PointerEvent} down */
function pressed(down) {
  if (!down.isPrimary) return cancelPress();
  release();
  press = { down, spent: false };
  // A slider must be drawn as it moves, and a menu swallows the release.
  held = down.button === 0 && down.target instanceof Element && !down.target.closest("input, select");
}

/** @param {PointerEvent} event */
function moved(event) {
  if (!held || event.pointerId !== press?.down.pointerId) return;
  // The button was let go where the page could not see it.
  if (!event.buttons) return release();
  const { down } = press;
  const far = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) >= DRAG_PIXELS;
  if (far && !press.spent && down.target instanceof Element) {
    for (const begin of draggers) press.drag ??= begin(down.target, down);
    press.spent = Boolean(press.drag);
  }
  press.drag?.move(event);
}

/** @param {PointerEvent} up */
function lifted(up) {
  if (up.pointerId !== press?.down.pointerId) return;
  press.ended = performance.now();
  if (up.type === "pointercancel") return cancelPress();
  const { target, timeStamp } = press.down;
  const long = up.pointerType === "touch" && up.timeStamp - timeStamp > READING_MILLIS;
  if (long && target instanceof Element && target.closest("[data-about]")) press.spent = true;
  if (press.spent) release(up);
  else timer = window.setTimeout(release, CLICK_MILLIS);
}

export function followPointer() {
  const first = { capture: true };
  addEventListener("pointerdown", pressed, first);
  addEventListener("pointermove", moved, first);
  addEventListener("pointerup", lifted, first);
  addEventListener("pointercancel", lifted, first);
  addEventListener("blur", cancelPress);
  addEventListener(
    "click",
    () => {
      // The click is handled first, on the page as it was pressed.
      held = false;
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        release();
        press = undefined;
      });
    },
    first,
  );
  addEventListener(
    "keydown",
    ({ key }) => {
      if (!held) press = undefined;
      else if (key === "Escape") cancelPress();
    },
    first,
  );
}
