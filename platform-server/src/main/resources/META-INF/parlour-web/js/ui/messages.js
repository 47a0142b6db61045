// Words that come and go: toasts for everyone, announcements for screen readers.

const TOAST_MILLIS = 6000;
const ANNOUNCEMENTS_KEPT = 10;

/** @type {(className: string, role: string) => HTMLElement} */
function region(className, role) {
  const element = Object.assign(document.createElement("div"), { className });
  element.setAttribute("role", role);
  return document.body.appendChild(element);
}

const toasts = region("toasts", "alert");
const announcements = region("announcements unseen", "log");
announcements.setAttribute("aria-live", "polite");

/** @type {(text: string) => HTMLElement} */
const line = (text) => Object.assign(document.createElement("p"), { textContent: text });

/** @param {string} text */
export function toast(text) {
  const shown = line(text);
  toasts.replaceChildren(shown);
  setTimeout(() => shown.remove(), TOAST_MILLIS);
}

/** @param {string[]} lines */
export function announce(lines) {
  [...announcements.children].slice(0, -ANNOUNCEMENTS_KEPT).forEach((old) => old.remove());
  announcements.append(...lines.map(line));
}

/** Removes what has been announced, which may have been for one player's ears. */
export const clearAnnouncements = () => announcements.replaceChildren();

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
