// When the page of a match scrolls by itself.

/** How near its end the log must be to keep following the match. */
const FOLLOW_PIXELS = 60;
const MARGIN_PIXELS = 12;

/** The field that somebody is typing in, unless they have scrolled away from it. */
export function fieldInSight() {
  const field = document.querySelector(".chat input:focus");
  return field && field.getBoundingClientRect().top < innerHeight ? field : undefined;
}

/**
 * To be called before a drawing. What it gives is called after it, and keeps the log at its end and a field that is
 * being typed in where it was.
 * @param {HTMLElement} root
 */
export function keepPlaces(root) {
  const log = root.querySelector(".log ol");
  const following = !log || log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOW_PIXELS;
  const field = fieldInSight();
  const top = field?.getBoundingClientRect().top ?? 0;
  return () => {
    if (following) root.querySelector(".log ol")?.scrollTo(0, 1e9);
    // Which of them scrolls depends on the size of the screen.
    for (const scroller of field ? [field.closest(".match"), window] : [])
      scroller?.scrollBy(0, (field?.getBoundingClientRect().top ?? 0) - top);
  };
}

/**
 * On a small screen, scrolls as little as will show as much as fits of what can be chosen, or else of the marked
 * figures that the decision is about.
 * @param {HTMLElement} root
 */
export function bringChoicesIntoSight(root) {
  const wanted = [".tabletop :is(.lit, .chosen)", ".match:has(.due) .entry.marked"]
    .map((selector) => [...root.querySelectorAll(selector)])
    .find((found) => found.length);
  const table = root.querySelector(".tabletop");
  if (!wanted || !table) return;
  const boxes = wanted.map((element) => (element.closest(".figures") ?? element).getBoundingClientRect());
  // On a wide screen the table scrolls by itself, and the bar is not over it.
  const inside = table.scrollHeight > table.clientHeight && getComputedStyle(table).overflowY === "auto";
  const { top, bottom } = inside
    ? table.getBoundingClientRect()
    : { top: 0, bottom: innerHeight - (root.querySelector(".dock")?.clientHeight ?? 0) };
  const roomAbove = Math.min(...boxes.map((box) => box.top)) - top - MARGIN_PIXELS;
  const roomBelow = bottom - Math.max(...boxes.map((box) => box.bottom)) - MARGIN_PIXELS;
  if (roomAbove * roomBelow < 0)
    (inside ? table : window).scrollBy(0, Math.sign(roomAbove) * Math.min(Math.abs(roomAbove), Math.abs(roomBelow)));
}
