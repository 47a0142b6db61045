import { cancelPress } from "./pointer.js";

const FIRST_MILLIS = 400;
const REPEAT_MILLIS = 70;
/** After each so many repeats, a step is twice as long. */
const REPEATS_TO_DOUBLE = 10;

/**
 * A `pointerdown` listener for a button that goes on stepping while it is held, faster and faster.
 * @param {(times: number) => void} step
 * @returns {(down: PointerEvent) => void}
 */
export const repeatWhileHeld = (step) => (down) => {
  const button = /** @type {Element} */ (down.currentTarget);
  if (down.button !== 0) return;
  const released = new AbortController();
  /** @param {number} count */
  function repeat(count) {
    if (released.signal.aborted || !button.isConnected) return released.abort();
    // The press is no longer a click, and the page must be drawn as the number runs.
    cancelPress();
    step(2 ** Math.floor(count / REPEATS_TO_DOUBLE));
    setTimeout(repeat, REPEAT_MILLIS, count + 1);
  }
  setTimeout(repeat, FIRST_MILLIS, 0);
  const { signal } = released;
  for (const type of ["pointerup", "pointercancel", "pointerleave"])
    button.addEventListener(type, () => released.abort(), { signal });
  addEventListener("blur", () => released.abort(), { signal });
};
