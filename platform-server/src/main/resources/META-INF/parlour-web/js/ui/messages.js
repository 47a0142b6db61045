// Words that come and go: toasts for everyone, announcements for screen readers.

const TOAST_MILLIS = 6000;
const ANNOUNCEMENTS_KEPT = 10;

/** @type {(className: string, role: string, urgency: string) => HTMLElement} */
function region(className, role, urgency) {
  const element = Object.assign(document.createElement("div"), { className });
  element.setAttribute("role", role);
  element.setAttribute("aria-live", urgency);
  return document.body.appendChild(element);
}

const toasts = region("toasts", "alert", "assertive");
const announcements = region("announcements unseen", "log", "polite");

/** @type {(text: string) => HTMLElement} */
const line = (text) => Object.assign(document.createElement("p"), { textContent: text });

/** @param {string} text */
export function toast(text) {
  // Only a popover is drawn over a dialog.
  const shown = Object.assign(line(text), { popover: "manual" });
  toasts.replaceChildren(shown);
  shown.showPopover();
  setTimeout(() => shown.remove(), TOAST_MILLIS);
}

/** @param {string[]} lines */
export function announce(lines) {
  [...announcements.children].slice(0, -ANNOUNCEMENTS_KEPT).forEach((old) => old.remove());
  announcements.append(...lines.map(line));
}
