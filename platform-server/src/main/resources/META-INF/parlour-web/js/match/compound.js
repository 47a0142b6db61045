// Builds up a move of several picks, numbers or texts, such as a trade or a clue, and shows it whole before it is played.

/** @import { Markup } from "../lit.js" */
/** @import { Compound } from "../net/types.js" */
/** @import { Stage } from "../scene/types.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Picks } from "./picks.js" */
import { html, nothing } from "../lit.js";
import { words } from "../text/words.js";
import { icon } from "../ui/icons.js";
import { moveForm, numberField, textField } from "./fields.js";
import { range } from "./numbers.js";
import { builds, hasItems } from "./picks.js";

/** A form of numbers or texts is open from the start if there are at most so many other moves, such as "Pass". */
const MOST_BESIDE = 2;

/**
 * The compound move whose form needs no opening: nothing else can be done, or it only has fields and little else can.
 * @param {Stage} stage
 */
export function standingCompound({ match: { compounds, optional, legal }, choice }) {
  if (compounds.length !== 1 || optional || choice.begun) return undefined;
  const others = legal.filter((move) => !builds(compounds[0], move));
  const fits = () => !hasItems(compounds[0]) && others.length <= MOST_BESIDE && others.length === choice.loose.length;
  return !others.length || fits() ? compounds[0] : undefined;
}

/** @type {(choice: Choice, picks: Picks, beside: Markup, redraw: () => void) => Markup} */
export function compoundForm(choice, picks, beside, redraw) {
  const { label, groups } = picks.compound;
  return moveForm(
    "compound",
    html`<p class="refusal" role="alert">${picks.refusal || nothing}</p>
      ${groups.map((_, group) => control(picks, group, redraw))}
      <div class="buttons">
        <button class="button move primary" ?disabled=${!picks.isComplete}>${label}</button>
        ${beside}
      </div>`,
    () => choice.submit(picks),
  );
}

/** @type {(choice: Choice, compound: Compound, redraw: () => void) => import("./buttons.js").Button} */
export const compoundButton = (choice, compound, redraw) => ({
  label: `${compound.label} …`,
  click() {
    choice.picks = choice.newPicks(compound);
    redraw();
  },
});

/** @type {(picks: Picks, group: number, redraw: () => void) => Markup} */
function control(picks, group, redraw) {
  const { kind, title, least, most } = picks.compound.groups[group];
  const field = {
    title,
    read: () => picks.entry(group),
    /** @param {string} text */
    write(text) {
      picks.enter(group, text);
      redraw();
    },
  };
  if (kind === "number") return numberField(field, range(least, most));
  return kind === "text" ? textField(field, most) : picker(picks, group, redraw);
}

/** @type {(picks: Picks, group: number, redraw: () => void) => Markup} */
function picker(picks, group, redraw) {
  const { title, least, most, items = [] } = picks.compound.groups[group];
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
      type="button"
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
          ${step(at, 1, "more", words.oneMore(label), html`<span>${label}</span> <b>${counts[at] || "+"}</b>`)}
        </div>`,
    )}
  </fieldset>`;
}
