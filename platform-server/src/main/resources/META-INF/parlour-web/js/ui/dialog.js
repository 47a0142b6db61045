/** @import { Markup } from "../lit.js" */
import { html, render } from "../lit.js";
import { words } from "../text/words.js";
import { iconButton } from "./icons.js";

/**
 * Shows a modal dialog, in place of any other. Escape, its cross or a click outside closes it.
 * @param {string} title
 * @param {(close: () => void) => Markup} content
 * @param {string} [className]
 */
export function openDialog(title, content, className = "") {
  document.querySelector("dialog")?.remove();
  const dialog = Object.assign(document.createElement("dialog"), { className });
  const close = () => dialog.close();
  dialog.setAttribute("aria-labelledby", "dialog-title");
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  render(
    html`<div class="dialog-body">
      <h2 id="dialog-title" tabindex="-1" autofocus>${title}</h2>
      ${iconButton("close", words.close, close)} ${content(close)}
    </div>`,
    dialog,
  );
  document.body.appendChild(dialog).showModal();
}
