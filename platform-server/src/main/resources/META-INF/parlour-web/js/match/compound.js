// Builds up a move of several picks, such as a trade, and shows it whole before it is played.

/** @import { Markup } from "../lit.js" */
/** @import { Compound } from "../net/types.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Picks } from "./picks.js" */
import { html, nothing } from "../lit.js";
import { words } from "../text/words.js";
import { icon } from "../ui/icons.js";

/**
 * The form of the compound move that is being built, if one is. It opens by itself if nothing else can be done.
 * @type {(choice: Choice, compounds: Compound[], redraw: () => void) => Markup | undefined}
 */
export function compoundForm(choice, compounds, redraw) {
  const forced =
    compounds.length === 1 && choice.moves.every((move) => move.startsWith(`${compounds[0].groups[0].word} `));
  if (forced) choice.picks ??= choice.newPicks(compounds[0]);
  const { picks } = choice;
  if (!picks) return undefined;
  const { label, groups } = picks.compound;
  return html`<div class="compound">${groups.map((_, group) => picker(picks, group, redraw))}</div>
    <div class="buttons">
      <button class="button move primary" ?disabled=${!picks.isComplete} @click=${() => choice.narrow([picks.text])}>
        ${label}
      </button>
      ${forced ? nothing : html`<button class="button quiet" @click=${() => choice.cancel()}>${words.cancel}</button>`}
    </div>`;
}

/** @type {(choice: Choice, compounds: Compound[], redraw: () => void) => Markup[]} */
export const compoundButtons = (choice, compounds, redraw) =>
  compounds.map(
    (compound) =>
      html`<button
        class="button move"
        @click=${() => {
          choice.picks = choice.newPicks(compound);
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
  /**
   * At its limit it is not disabled outright, which would take the focus from it.
   * @type {(at: number, by: number, name: string, label: string, content: Markup) => Markup}
   */
  function step(at, by, name, label, content) {
    const possible = by > 0 ? picks.hasRoom(group, at) : counts[at] > 0;
    const click = () => {
      if (possible) counts[at] += by;
      redraw();
    };
    return html`<button
      class="button quiet ${name}"
      data-repeats
      aria-label=${label}
      aria-disabled=${!possible}
      @click=${click}
    >
      ${content}
    </button>`;
  }
  return html`<fieldset>
    <legend>${title} <small>${words.picked(picks.total(group), least, most)}</small></legend>
    ${items.map(
      ({ label }, at) =>
        html`<div class="stepper ${counts[at] ? "picked" : ""}">
          ${step(at, -1, "less", words.oneLess(label), icon("minus"))}
          ${step(at, 1, "more", words.oneMore(label), html`${label} <b>${counts[at]}</b>${icon("plus")}`)}
        </div>`,
    )}
  </fieldset>`;
}
