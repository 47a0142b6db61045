/** @import { Option } from "../net/types.js" */
/** @import { Settings } from "./settings.js" */
import { html, live, nothing } from "../lit.js";
import { duration, words } from "../text/words.js";
import { withValue } from "../ui/forms.js";

const TIMERS = [5, 15, 30, 60, 300, 3600];
const DAYS = [1, 2, 3, 5, 7, 14].map((days) => days * 24 * 3600);

/** Minutes, and the seconds that a move adds. */
const CLOCKS = [
  [1, 1],
  [3, 2],
  [5, 3],
  [10, 5],
  [15, 10],
  [30, 20],
  [60, 30],
  [1440, 3600],
].map(([minutes, increment]) => ({ seconds: minutes * 60, increment }));

/**
 * The game's options. Choices are in sight; numbers and free text, which few players change, are folded away.
 * @param {Settings} settings
 */
export function optionFields(settings) {
  const choices = settings.game.options.filter((option) => option.kind === "choice");
  const others = settings.game.options.filter((option) => option.kind !== "choice");
  return html`${choices.map((option) => choiceField(settings, option))}
  ${
    others.length
      ? html`<details @invalid=${unfold}>
          <summary>${words.moreOptions}</summary>
          ${others.map((option) => (option.choices ? listField : typedField)(settings, option))}
        </details>`
      : nothing
  }`;
}

/** A browser cannot point at a bad value that is folded away. */
const unfold = {
  capture: true,
  /** @param {Event & {currentTarget: HTMLDetailsElement}} event */
  handleEvent: (event) => (event.currentTarget.open = true),
};

/**
 * @param {Settings} settings
 * @param {Option} option
 */
const choiceField = (settings, option) =>
  html`<fieldset @change=${withValue((value) => settings.options.set(option.key, value))}>
    <legend>${option.about || option.key}</legend>
    ${option.choices?.map(
      ({ value, about }) =>
        html`<label class="option">
          <input
            type="radio"
            name=${option.key}
            value=${value}
            ?checked=${value === (settings.options.get(option.key) ?? option.default)}
          />
          <span>${about || value}</span>
        </label>`,
    )}
  </fieldset>`;

/**
 * @param {Settings} settings
 * @param {Option} option
 */
const typedField = (settings, option) =>
  html`<label class="field ${option.kind}">
    <span>${option.about || option.key}</span>
    <input
      name=${option.key}
      type=${option.kind === "range" ? "number" : "text"}
      min=${option.min ?? nothing}
      max=${option.max ?? nothing}
      placeholder=${option.default}
      value=${settings.options.get(option.key) ?? ""}
      autocomplete="off"
      @input=${withValue((value) => settings.options.set(option.key, value))}
    />
  </label>`;

/**
 * Text that lists some of the game's words. It is put together by clicking, so nobody has to know their spelling.
 * @param {Settings} settings
 * @param {Option} option
 */
function listField(settings, { key, about, choices = [], default: usual }) {
  const listed = settings.options.get(key)?.split(",").filter(Boolean) ?? [];
  /** @param {string} word */
  const label = (word) => choices.find(({ value }) => value === word)?.about || word;
  /** @param {string[]} list */
  function set(list) {
    settings.options.set(key, list.join(","));
    settings.changed();
  }
  return html`<fieldset class="list" name=${key}>
    <legend>${about || key}</legend>
    <output>${(listed.length ? listed : usual.split(",")).map(label).join(" · ")}</output>
    <div class="buttons">
      ${choices.filter(({ value }) => value !== usual).map(({ value }) => html`<button type="button" class="button" data-repeats value=${value} @click=${() => set([...listed, value])}>${label(value)}</button>`)}
      ${listed.length ? html`<button type="button" class="button quiet" @click=${() => set([])}>${words.clear}</button>` : nothing}
    </div>
  </fieldset>`;
}

/**
 * Both lists choose the one timer, so a choice in one clears the other.
 * @type {(settings: Settings, name: string, label: string, choices: number[]) => import("../lit.js").Markup}
 */
function timerField(settings, name, label, choices) {
  /** @param {string} seconds */
  function choose(seconds) {
    settings.timer = Number(seconds);
    settings.changed();
  }
  const chosen = choices.includes(settings.timer) ? settings.timer : 0;
  return html`<label class="field range">
    <span>${label}</span>
    <select name=${name} @change=${withValue(choose)}>
      ${[0, ...choices].map((seconds) => html`<option value=${seconds} .selected=${live(seconds === chosen)}>${seconds ? duration(seconds) : settings.timer && !chosen ? "–" : words.noTimer}</option>`)}
    </select>
  </label>`;
}

/** @param {Settings} settings */
export const paceFields = (settings) =>
  html`${timerField(settings, "parlour-timer", words.timer, TIMERS)}
    ${timerField(settings, "parlour-days", words.days, DAYS)}
    <label class="field range">
      <span>${words.clock}</span>
      <select name="parlour-clock" @change=${withValue((index) => (settings.clock = CLOCKS[Number(index)]))}>
        <option value="-1">${words.noTimer}</option>
        ${CLOCKS.map(({ seconds, increment }, index) => html`<option value=${index} ?selected=${seconds === settings.clock?.seconds}>${duration(seconds, "short")} + ${duration(increment, "short")}</option>`)}
      </select>
    </label>
    <label class="check">
      <input
        type="checkbox"
        name="parlour-auto"
        .checked=${live(settings.auto && !settings.autoWouldBetray)}
        ?disabled=${settings.autoWouldBetray}
        @change=${() => (settings.auto = !settings.auto)}
      />
      <span>${words.auto}${settings.autoWouldBetray ? html`<small>${words.autoBetrays}</small>` : nothing}</span>
    </label>`;
