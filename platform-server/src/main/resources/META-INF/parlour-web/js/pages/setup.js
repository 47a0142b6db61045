import { html, nothing } from "../lit.js";
import { newPinField, typedPin } from "../match/pin.js";
import { api, ApiError, findGame } from "../net/api.js";
import { pins } from "../net/pins.js";
import { storage } from "../net/storage.js";
import { enter, showTitle } from "../routes.js";
import { optionFields, paceFields } from "../setup/options.js";
import { roster } from "../setup/roster.js";
import { Settings } from "../setup/settings.js";
import { words } from "../text/words.js";
import { coverPicture, tags } from "../ui/cover.js";
import { messageOf } from "../ui/failures.js";
import { withForm } from "../ui/forms.js";
import { header } from "../ui/header.js";
import { toast } from "../ui/messages.js";
import { rulesText } from "../ui/rules.js";
import { draw } from "../ui/screen.js";

/**
 * A game's rules, beside the form for a new match.
 * @type {import("../routes.js").Page}
 */
export async function setupPage(root, [id], signal) {
  const [game, { html: rules }] = await Promise.all([findGame(id), api.rules(id)]);
  if (signal.aborted) return;
  const settings = new Settings(game, show);
  settings.outlastReloads(signal);
  let refusal = "";
  let starting = false;

  /** @type {(form: HTMLFormElement, submitter: HTMLElement | null) => Promise<void>} */
  async function start(form, submitter) {
    if (starting) return;
    starting = true;
    let field = "";
    const newPin = typedPin(form);
    try {
      if (!(await settings.addIfTyped())) return;
      if (!settings.names.length && !submitter?.matches(".watch")) {
        refusal = settings.full ? words.noSeatForYou : "";
        settings.answer = { text: settings.full ? "" : words.needName, refused: true };
        field = "player";
        return;
      }
      refusal = settings.missing ? words.needMore(settings.missing) : "";
      if (refusal) return;
      if (settings.names.length) storage.set("name", settings.names[0]);
      const [own] = settings.names;
      const created = await api.create(settings.setup(newPin));
      if (own) pins.keep(own, newPin);
      enter(created);
    } catch (error) {
      refusal = messageOf(error);
      if (error instanceof ApiError) field = error.answer.option ?? "";
      // Going to the field may scroll the reason out of sight.
      if (field) toast(refusal);
    } finally {
      starting = false;
      show();
      if (field) focusField(root, field);
    }
  }

  function show() {
    const nobodyHere = !settings.names.length && settings.seats.length > 0;
    draw(
      root,
      () =>
        html`${header()}
          <main class="setup">
            <div class="lid">
              ${coverPicture(game)}
              <div>
                <h1 tabindex="-1">${game.name}</h1>
                <p class="summary">${game.summary}</p>
                ${tags(game)}
              </div>
            </div>
            <section class="sheet new-match">
              <h2>${words.newMatch}</h2>
              ${roster(settings)}
              <form @submit=${withForm(start)}>
                ${pins.asked || nobodyHere ? nothing : newPinField(words.optionalPin)} ${optionFields(settings)}
                ${paceFields(settings)}
                <p class="answer refused" role="alert">${refusal}</p>
                <button class="button primary large">${words.start}</button>
                ${nobodyHere ? html`<button class="button quiet watch">${words.startAndWatch}</button>` : nothing}
              </form>
            </section>
            ${
              rules
                ? html`<section class="rules">
                    <h2>${words.rules}</h2>
                    ${rulesText(rules)}
                  </section>`
                : nothing
            }
          </main>`,
    );
  }

  showTitle(game.name);
  show();
}

/** @type {(root: HTMLElement, name: string) => void} */
function focusField(root, name) {
  const named = root.querySelector(`[name="${CSS.escape(name)}"]`);
  const field = named?.querySelector("button") ?? named;
  if (!(field instanceof HTMLElement)) return;
  field.closest("details")?.setAttribute("open", "");
  field.focus();
}
