/** @import { Markup } from "../lit.js" */
import { html, render } from "../lit.js";
import { words } from "../text/words.js";
import { iconButton } from "./icons.js";
import { settle } from "./slips.js";

let draw = () => {};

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
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
  draw = () =>
    render(
      html`<div class="dialog-body">
        <h2 id="dialog-title" tabindex="-1" autofocus>${title}</h2>
        ${iconButton("close", words.close, closeDialog)} ${content()}
      </div>`,
      dialog,
    );
  draw();
  document.body.appendChild(dialog).showModal();
  settle();
}

/** For a dialog whose content follows the match. */
export const redrawDialog = () => document.querySelector("dialog") && draw();

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  if (!dialog) return;
  dialog.close();
  dialog.remove();
  settle();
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
