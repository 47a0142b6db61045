import { html, nothing, until } from "../lit.js";
import { api } from "../net/api.js";
import { storage } from "../net/storage.js";
import { language, words } from "../text/words.js";
import { withValue } from "./forms.js";

/** @param {string} code */
function choose(code) {
  storage.set("language", code);
  location.reload();
}

const menu = api.languages().then(
  (languages) =>
    html`<select class="language" aria-label=${words.language} @change=${withValue(choose)}>
      ${languages.map(({ code, name }) => html`<option value=${code} lang=${code} ?selected=${code === language}>${name}</option>`)}
    </select>`,
  () => nothing,
);

export const languageSwitch = () => html`${until(menu, nothing)}`;
