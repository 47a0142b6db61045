import { html } from "../lit.js";
import { api, ApiError } from "../net/api.js";
import { enter } from "../routes.js";
import { words } from "../text/words.js";
import { openDialog } from "../ui/dialog.js";
import { withForm } from "../ui/forms.js";

/**
 * Opens the file that has been chosen. A save can have any name, so the server says whether it is one.
 * @param {Event & {target: HTMLInputElement}} event
 */
export async function openRecord({ target }) {
  const file = target.files?.[0];
  target.value = "";
  if (!file) return;
  try {
    enter(await api.open(file));
  } catch (error) {
    if (!(error instanceof ApiError && error.answer.records)) throw error;
    askWhich(file, error.answer.records);
  }
}

/** @type {(file: File, count: number) => void} */
function askWhich(file, count) {
  /** @param {HTMLFormElement} form */
  async function submit(form) {
    enter(await api.open(file, String(form.record.valueAsNumber)));
  }
  openDialog(
    words.openRecord,
    () =>
      html`<form class="field-row" @submit=${withForm(submit)}>
        <label class="field">
          <span>${words.whichRecord(count)}</span>
          <input type="number" name="record" min="1" max=${count} value="1" required />
        </label>
        <button class="button primary">${words.open}</button>
      </form>`,
  );
}
