import { html, nothing } from "../lit.js";
import { newPinField, typedPin } from "../match/pin.js";
import { api, ApiError, findGame } from "../net/api.js";
import { pins } from "../net/pins.js";
import { storage } from "../net/storage.js";
import { enter, showTitle } from "../routes.js";
import { Draft } from "../setup/draft.js";
import { optionFields, paceFields } from "../setup/options.js";
import { roster } from "../setup/roster.js";
import { words } from "../text/words.js";
import { cover, tags } from "../ui/cover.js";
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
  const draft = new Draft(game, show);
  draft.outlastReloads(signal);
  let refusal = "";
  let starting = false;

  /** @type {(form: HTMLFormElement, submitter: HTMLElement | null) => Promise<void>} */
  async function start(form, submitter) {
    if (starting) return;
    starting = true;
    let field = "";
    const newPin = typedPin(form);
    try {
      if (!(await draft.addIfTyped())) return;
      if (!draft.names.length && !submitter?.matches(".watch")) {
        refusal = draft.full ? words.noSeatForYou : "";
        draft.answer = { text: draft.full ? "" : words.needName, refused: true };
        field = "player";
        return;
      }
      refusal = draft.missing ? words.needMore(draft.missing) : "";
      if (refusal) return;
      if (draft.names.length) storage.set("name", draft.names[0]);
      const [own] = draft.names;
      const created = await api.create(draft.setup(newPin));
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
    const nobodyHere = !draft.names.length && draft.seats.length > 0;
    draw(
      root,
      () =>
        html`${header()}
          <main class="setup">
            <div class="lid">
              ${cover(game)}
              <div>
                <h1 tabindex="-1">${game.name}</h1>
                <p class="summary">${game.summary}</p>
                ${tags(game)}
              </div>
            </div>
            <section class="sheet new-match">
              <h2>${words.newMatch}</h2>
              ${roster(draft)}
              <form @submit=${withForm(start)}>
                ${pins.asked || nobodyHere ? nothing : newPinField(words.optionalPin)} ${optionFields(draft)}
                ${paceFields(draft)}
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
