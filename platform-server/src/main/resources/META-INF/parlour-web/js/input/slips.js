// A click does what it was aimed at, or nothing. This holds for every control, with nothing for it to declare:
// - One that has just appeared, changed its meaning or moved under the pointer takes no click.
// - A double click or a held key acts once, unless the control has `data-repeats`.
// A control's meaning is its name and the nearest `data-scope` around it.

import { controlAt, inReach } from "./controls.js";
import { lastPress } from "./pointer.js";

/** How far apart the two taps of a double tap may land. */
const DOUBLE_TAP_PIXELS = 24;

/** @type {WeakMap<Element, {at: number, from?: DOMRect}[]>} When each changed, and from where if it only moved. */
const changes = new WeakMap();

/** @type {{control: Element, at: number, down?: PointerEvent} | undefined} */
let lastClick;

/** How long a person takes to see a change, or to mean a second click. */
const settleMillis = () => parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--settle"));

/** @type {(control: Element) => Element} People aim at a square or a card, which is there before it can be chosen. */
const aimOf = (control) => (control.matches(".pick") && control.parentElement) || control;

/** @type {(control: Element) => string} A button that goes through several things may say so in `data-repeats`. */
const nameOf = (control) =>
  control.getAttribute("data-repeats") || (control.getAttribute("aria-label") ?? `${control.textContent}`);

function survey() {
  const onTheTable = inReach(".idle, :has(> .pick)");
  /** @type {(element: Element, name: string) => [Element, {meaning: string, box: DOMRect}]} */
  const entry = (element, name) => [
    element,
    {
      meaning: element.closest("[data-scope]")?.getAttribute("data-scope") + name,
      box: element.getBoundingClientRect(),
    },
  ];
  return new Map([
    ...onTheTable.map((element) => entry(element, "")),
    ...inReach().map((control) => entry(control, nameOf(control))),
  ]);
}

/**
 * Changes the page, and notes what that did to each control.
 * @param {() => void} change
 */
export function notingChanges(change) {
  const before = survey();
  change();
  const after = survey();
  const at = performance.now();
  const since = at - settleMillis();
  for (const [element, { meaning, box }] of after) {
    const from = before.get(element)?.meaning === meaning ? before.get(element)?.box : undefined;
    if (from && Math.hypot(from.x - box.x, from.y - box.y, from.width - box.width) < 1) continue;
    changes.set(element, [...(changes.get(element) ?? []).filter((old) => old.at > since), { at, from }]);
  }
}

/** @type {(control: Element, at: number, down?: PointerEvent) => boolean} */
function isSlip(control, at, down) {
  /** @param {number} then */
  const justNow = (then) => Math.max(0, at - then) < settleMillis();
  /** @param {DOMRect} box */
  const aimedAt = ({ left, right, top, bottom }) =>
    !down || (down.clientX >= left && down.clientX <= right && down.clientY >= top && down.clientY <= bottom);
  // Enter in a field clicks its form's button, but is aimed at the field.
  const typed = !down && control !== document.activeElement && document.activeElement?.matches("input");
  if (!typed && changes.get(aimOf(control))?.some(({ at, from }) => justNow(at) && !(from && aimedAt(from))))
    return true;

  // A label passes its click on to its box, so one press can click twice.
  if (!lastClick || lastClick.at === at || !justNow(lastClick.at)) return false;
  if (control === lastClick.control) return !control.hasAttribute("data-repeats");
  const first = lastClick.down;
  return down && first
    ? Math.hypot(down.clientX - first.clientX, down.clientY - first.clientY) < DOUBLE_TAP_PIXELS
    : !down && !first;
}

export function ignoreSlips() {
  addEventListener(
    "click",
    (event) => {
      const control = controlAt(event.target);
      if (!control || !event.isTrusted) return;
      const { down, spent } = lastPress() ?? {};
      const at = (down ?? event).timeStamp;
      if (spent || isSlip(control, at, down)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
      if (!spent) lastClick = { control, at, down };
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    (event) => {
      const clicks = event.key === "Enter" || (event.key === " " && controlAt(event.target));
      // After any other key, the next Enter is meant.
      if (!clicks) lastClick = undefined;
      else if (event.repeat) event.preventDefault();
    },
    { capture: true },
  );
}
