// Choosing a pin, and getting a seat back with it.
/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
import { html } from "../lit.js";
import { api, ApiError, glancesWith } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { pins } from "../net/pins.js";
import { storage } from "../net/storage.js";
import { reopenPage, routes, showAddress } from "../routes.js";
import { words } from "../text/words.js";
import { closeDialog, openDialog, redrawDialog } from "../ui/dialog.js";
import { withForm } from "../ui/forms.js";
import { toast } from "../ui/messages.js";
import { holdersOf } from "./seats.js";

/** @type {(label: string) => Markup} It is not masked, since a mistyped pin cannot be looked up later. */
export const newPinField = (label) =>
  html`<label class="field pin">
    <span>${label}<small>${words.pinAbout}</small></span>
    <input name="parlour-pin" autocomplete="off" autocapitalize="off" spellcheck="false" />
  </label>`;

/** @type {(form: HTMLFormElement) => string | undefined} */
export const typedPin = (form) => String(new FormData(form).get("parlour-pin") ?? "").trim() || undefined;

/**
 * A dialog with a form, which stays open with the reason if the server refuses.
 * @type {(title: string, fields: Markup, button: string, send: (form: HTMLFormElement) => Promise<void>) => void}
 */
function askFor(title, fields, button, send) {
  let refusal = "";
  let sending = false;
  /** @param {HTMLFormElement} form */
  async function submit(form) {
    if (sending) return;
    sending = true;
    try {
      await send(form);
      closeDialog();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      refusal = error.message;
      redrawDialog();
    } finally {
      sending = false;
    }
  }
  openDialog(
    title,
    () =>
      html`<form class="fields" @submit=${withForm(submit)}>
        ${fields}
        <p class="answer refused" role="alert">${refusal}</p>
        <button class="button primary">${button}</button>
      </form>`,
  );
}

/** @param {Match} match */
export function showRecovery(match) {
  const { id } = match;
  const fields = html`<label class="field">
      <span>${words.yourName}</span>
      <select name="player">
        ${holdersOf(match).map((name) => html`<option .value=${name} ?selected=${name === storage.get("name")}>${name}</option>`)}
      </select>
    </label>
    <label class="field">
      <span>${words.pin}<small>${words.withoutPin}</small></span>
      <input name="parlour-pin" type="password" autocomplete="current-password" required />
    </label>`;
  askFor(words.iAmAPlayer, fields, words.openMySeat, async (form) => {
    const [name, pin] = [form.player.value, typedPin(form) ?? ""];
    keyring.keep(id, [(await api.recover(id, name, pin)).token]);
    pins.keep(name, pin);
    if (!storage.get("name")) storage.set("name", name);
    showAddress(routes.match(id));
    reopenPage();
  });
}

/** @type {(id: string, name: string, token: string) => void} It is for all their unfinished matches in this browser. */
export function showNewPin(id, name, token) {
  askFor(words.setPin, newPinField(words.pinFor(name)), words.setPin, async (form) => {
    const pin = typedPin(form) ?? "";
    await api.act(id, token, "pin", { pin });
    pins.keep(name, pin);
    const others = keyring.entries().filter((entry) => entry.id !== id && !entry.over);
    const answers = await Promise.allSettled(
      others.flatMap((entry) => entry.tokens.map((each) => setIfTheirs(entry.id, each, name, pin))),
    );
    const failed = answers.some((answer) => answer.status === "rejected" && answer.reason.status !== 404);
    toast(failed ? words.pinSetPartly : words.pinSet);
  });
}

/** @type {(id: string, token: string, name: string, pin: string) => Promise<void>} */
async function setIfTheirs(id, token, name, pin) {
  const [match] = await glancesWith(id, [token]);
  if (match?.you === name) await api.act(id, token, "pin", { pin });
}
