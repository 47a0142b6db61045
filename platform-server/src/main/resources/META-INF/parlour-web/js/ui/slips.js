// Keeps a slip of the finger from deciding anything: a double click, a key that is held, or a click that was meant for
// what stood there a moment ago.

const DECIDING = ".pick, .move, .hand-over button, .notice button, .roster button, .tool, dialog";

let timer = 0;

/** To be called when controls have changed their meaning. They take no click for the style sheet's `--settle`. */
export function settle() {
  const page = document.documentElement;
  page.classList.add("settling");
  clearTimeout(timer);
  timer = window.setTimeout(
    () => page.classList.remove("settling"),
    parseFloat(getComputedStyle(page).getPropertyValue("--settle")),
  );
}

export function ignoreSlips() {
  addEventListener(
    "click",
    (event) => {
      const control =
        event.target instanceof Element && !event.target.matches("input") ? event.target.closest(DECIDING) : null;
      const tooSoon = document.documentElement.classList.contains("settling") && !control?.matches(".tool");
      if (control && (tooSoon || event.detail === 2)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    (event) => {
      const presses = event.key === "Enter" || (event.key === " " && event.target instanceof HTMLButtonElement);
      if (event.repeat && presses) event.preventDefault();
    },
    { capture: true },
  );
}
