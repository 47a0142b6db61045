// The fields of a move: a number that is typed or stepped, and a text.

/** @import { Markup } from "../lit.js" */
/** @import { Numbers } from "./numbers.js" */
import { repeatWhileHeld } from "../input/hold.js";
import { html, live } from "../lit.js";
import { language, words } from "../text/words.js";
import { withForm, withValue } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { readNumber } from "./numbers.js";
import { lengthOf } from "./picks.js";

/** @typedef {{title: string, read: () => string, write: (text: string) => void}} Field */

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10, End: Infinity, Home: -Infinity };

/** @type {(field: Field, numbers: Numbers) => Markup} */
export function numberField({ title, read, write }, { least, most, has, step }) {
  const number = readNumber(read());
  /** @param {number} by */
  function stepBy(by) {
    const from = readNumber(read());
    write(String(Number.isNaN(from) ? least : step(from, by)));
  }
  /** @param {KeyboardEvent} event */
  function stepByKey(event) {
    if (!Object.hasOwn(STEPS, event.key) || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    stepBy(STEPS[event.key]);
  }
  /** @type {(by: number, label: string) => Markup} The arrow keys do the same, so Tab passes it by. */
  const stepButton = (by, label) =>
    html`<button
      type="button"
      class="button quiet"
      tabindex="-1"
      data-repeats
      aria-label=${label}
      aria-disabled=${by > 0 ? number >= most : number <= least}
      @click=${() => stepBy(by)}
      @pointerdown=${repeatWhileHeld((times) => stepBy(by * Math.min(times, Math.ceil((most - least) / 100))))}
      @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
    >
      ${icon(by > 0 ? "plus" : "minus")}
    </button>`;
  const span = words.fromTo(least.toLocaleString(language), most.toLocaleString(language));
  return html`<div class="entry-field number">
    <p aria-hidden="true">${title} <small>${span}</small></p>
    <div class="spinner">
      ${stepButton(-1, words.oneLess(title))}
      <input
        role="spinbutton"
        inputmode=${least < 0 ? "text" : "numeric"}
        autocomplete="off"
        aria-label=${title}
        aria-valuemin=${least}
        aria-valuemax=${most}
        aria-valuenow=${has(number) ? number : least}
        aria-valuetext=${read()}
        aria-invalid=${!has(number)}
        .style=${`--digits:${Math.max(`${least}`.length, `${most}`.length)}`}
        .value=${live(read())}
        @input=${withValue(write)}
        @keydown=${stepByKey}
        @focus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()}
      />
      ${stepButton(1, words.oneMore(title))}
    </div>
  </div>`;
}

/**
 * It has no `maxlength`, which would cut what is pasted or being composed, and counts an emoji twice.
 * @type {(field: Field, most: number) => Markup}
 */
export function textField({ title, read, write }, most) {
  const length = lengthOf(read());
  return html`<label class="entry-field text">
    <span>${title} <small>${words.letters(length, most)}</small></span>
    <input
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-invalid=${length > most}
      .value=${live(read())}
      @input=${withValue(write)}
    />
  </label>`;
}

/**
 * Enter goes to the next field, and sends the form from the last. While an input method is composing, it does neither.
 * @type {(name: string, content: Markup, submit: () => unknown) => Markup}
 */
export function moveForm(name, content, submit) {
  /** @param {KeyboardEvent & {currentTarget: HTMLFormElement}} event */
  function enter(event) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    const fields = [...event.currentTarget.querySelectorAll("input")];
    const next = fields[fields.indexOf(event.target) + 1];
    if (isComposing(event) || next) event.preventDefault();
    if (!isComposing(event)) next?.focus();
  }
  return html`<form class=${name} @keydown=${enter} @submit=${withForm(submit)}>${content}</form>`;
}

/** @type {(event: KeyboardEvent) => boolean} Safari ends the composition before its key, and tells only by this code. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/**
 * Keeps the form that is being typed in above a phone's keyboard, where that covers the page instead of shrinking it.
 * @param {AbortSignal} signal
 */
export function keepFormInSight(signal) {
  const show = () => document.querySelector(".dock form:has(input:focus)")?.scrollIntoView({ block: "nearest" });
  window.visualViewport?.addEventListener("resize", show, { signal });
}
