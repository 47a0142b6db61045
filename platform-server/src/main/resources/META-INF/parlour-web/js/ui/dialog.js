/** @import { Markup } from "../lit.js" */
import { html } from "../lit.js";
import { words } from "../text/words.js";
import { iconButton } from "./icons.js";
import { change, draw, drawNow } from "./screen.js";

/** @type {WeakMap<Element, () => Markup>} */
const contents = new WeakMap();

/**
 * Shows a modal dialog, in place of any other. Escape, its cross or a click outside closes it.
 * @param {string} title
 * @param {() => Markup} content
 * @param {string} [className]
 */
export function openDialog(title, content, className = "") {
  closeDialog();
  const dialog = Object.assign(document.createElement("dialog"), { className });
  dialog.setAttribute("aria-labelledby", "dialog-title");
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    closeDialog();
  });
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
  const body = () =>
    html`<div class="dialog-body">
      <h2 id="dialog-title" tabindex="-1" autofocus>${title}</h2>
      ${iconButton("close", words.close, closeDialog)} ${content()}
    </div>`;
  contents.set(dialog, body);
  change(() => {
    drawNow(body(), dialog);
    document.body.appendChild(dialog).showModal();
  });
}

/** For a dialog whose content follows the match. */
export function redrawDialog() {
  const dialog = document.querySelector("dialog");
  const body = dialog && contents.get(dialog);
  if (body) draw(dialog, body);
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  if (!dialog) return;
  change(() => {
    dialog.close();
    dialog.remove();
  });
}

/**
 * Asks before something that cannot be undone.
 * @param {string} action the title, and the label of the button that does it
 * @param {string} warning
 * @param {() => unknown} proceed
 */
export function confirmDialog(action, warning, proceed) {
  function confirmed() {
    closeDialog();
    return proceed();
  }
  openDialog(
    action,
    () =>
      html`<p>${warning}</p>
        <div class="buttons">
          <button class="button" @click=${closeDialog}>${words.cancel}</button>
          <button class="button primary" @click=${confirmed}>${action}</button>
        </div>`,
    "confirm",
  );
}
