// Builds up a move of several picks, such as a trade, and shows it whole before it is played.

/** @import { Markup } from "../lit.js" */
/** @import { Compound } from "../net/types.js" */
/** @import { Choice } from "./choice.js" */
import { html, nothing } from "../lit.js";
import { words } from "../text/words.js";
import { icon } from "../ui/icons.js";
import { Picks } from "./picks.js";

/**
 * The form of the compound move that is being built, if one is. It opens by itself if nothing else can be done.
 * @type {(choice: Choice, compounds: Compound[], redraw: () => void) => Markup | undefined}
 */
export function compoundForm(choice, compounds, redraw) {
  const forced =
    compounds.length === 1 && choice.moves.every((move) => move.startsWith(`${compounds[0].groups[0].word} `));
  if (forced) choice.picks ??= new Picks(compounds[0]);
  const { picks } = choice;
  if (!picks) return undefined;
  const { label, groups } = picks.compound;
  const cancel = () => {
    choice.picks = undefined;
    redraw();
  };
  return html`<div class="compound">${groups.map((_, group) => picker(picks, group, redraw))}</div>
    <div class="buttons">
      <button class="button move primary" ?disabled=${!picks.isComplete} @click=${() => choice.narrow([picks.text])}>
        ${label}
      </button>
      ${forced ? nothing : html`<button class="button quiet" @click=${cancel}>${words.cancel}</button>`}
    </div>`;
}

/** @type {(choice: Choice, compounds: Compound[], redraw: () => void) => Markup[]} */
export const compoundButtons = (choice, compounds, redraw) =>
  compounds.map(
    (compound) =>
      html`<button
        class="button move"
        @click=${() => {
          choice.picks = new Picks(compound);
          redraw();
        }}
      >
        ${compound.label} …
      </button>`,
  );

/** @type {(picks: Picks, group: number, redraw: () => void) => Markup} */
function picker(picks, group, redraw) {
  const { title, least, most, items } = picks.compound.groups[group];
  const counts = picks.counts[group];
  /** @type {(at: number, by: number) => () => void} */
  const change = (at, by) => () => {
    counts[at] += by;
    redraw();
  };
  return html`<fieldset>
    <legend>${title} <small>${words.picked(picks.total(group), least, most)}</small></legend>
    ${items.map(
      ({ label }, at) =>
        html`<div class="stepper ${counts[at] ? "picked" : ""}">
          <button
            class="button quiet less"
            aria-label=${words.oneLess(label)}
            ?disabled=${!counts[at]}
            @click=${change(at, -1)}
          >
            ${icon("minus")}
          </button>
          <button
            class="button quiet more"
            aria-label=${words.oneMore(label)}
            ?disabled=${!picks.hasRoom(group, at)}
            @click=${change(at, 1)}
          >
            ${label} <b>${counts[at]}</b>${icon("plus")}
          </button>
        </div>`,
    )}
  </fieldset>`;
}
