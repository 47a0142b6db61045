// The moves that nothing on the table carries. Nobody should have to pick from a hundred buttons.

/** @import { Markup } from "../lit.js" */
/** @import { Choice } from "./choice.js" */
import { html, live } from "../lit.js";
import { words } from "../text/words.js";
import { withValue } from "../ui/forms.js";

const MOST_NUMBERS = 6;
const MOST_BUTTONS = 12;
const LAST_NUMBER = /\b\d+\b(?!.*\b\d+\b)/;

/** @param {string} move */
const numberIn = (move) => LAST_NUMBER.exec(move)?.[0];

/** @type {WeakMap<Choice, Map<string, number>>} Where each slider stands, for as long as its decision lasts. */
const sliders = new WeakMap();

/**
 * Moves that differ only by a number share a slider, and a crowd of others is chosen word by word.
 * @param {Choice} choice
 * @param {() => void} redraw
 * @returns {Markup[]}
 */
export function moveButtons(choice, redraw) {
  const families = [...Map.groupBy(choice.loose, (move) => move.replace(LAST_NUMBER, "#"))];
  const scales = families.filter(([, moves]) => moves.length > MOST_NUMBERS);
  const sliding = scales.length <= 2 ? scales : [];
  const rest = choice.loose.filter((move) => !sliding.some(([, moves]) => moves.includes(move)));
  const groups = rest.length > MOST_BUTTONS ? byWord(rest) : new Map(rest.map((move) => [move, [move]]));
  // A lone button with nothing else to click is the thing to do.
  const weight = choice.moves.length === 1 ? "primary large" : "";
  return [
    ...sliding.map(([family, moves]) => slider(choice, family, moves, redraw)),
    ...[...groups].map(
      ([start, moves]) =>
        html`<button class="button move ${weight}" @click=${() => choice.narrow(moves)}>
          ${moves.length === 1 ? choice.label(moves[0]) : `${sharedStart(moves.map((move) => choice.label(move))) || start} …`}
        </button>`,
    ),
  ];
}

/**
 * Groups moves by the fewest first words that tell any of them apart.
 * @param {string[]} moves at least two
 */
function byWord(moves) {
  for (let count = 1; ; count++) {
    const groups = Map.groupBy(moves, (move) => move.split(" ").slice(0, count).join(" "));
    if (groups.size > 1) return groups;
  }
}

/** @param {string[]} labels */
function sharedStart([first, ...rest]) {
  const letters = [...first];
  const length = letters.findIndex((_, index) =>
    rest.some((label) => !label.startsWith(letters.slice(0, index + 1).join(""))),
  );
  // Half a word says nothing.
  return length < 0 ? first : letters.slice(0, length).join("").replace(/\w+$/, "").trim();
}

/** @type {(choice: Choice, family: string, moves: string[], redraw: () => void) => Markup} */
function slider(choice, family, moves, redraw) {
  const sorted = moves.toSorted(new Intl.Collator("en", { numeric: true }).compare);
  const positions = sliders.get(choice) ?? new Map();
  const position = Math.min(positions.get(family) ?? 0, sorted.length - 1);
  const label = choice.label(sorted[position]);
  const slide = withValue((value) => {
    sliders.set(choice, positions.set(family, Number(value)));
    redraw();
  });
  return html`<div class="scale">
    <small>${numberIn(sorted[0])}</small>
    <input
      type="range"
      max=${sorted.length - 1}
      .value=${live(String(position))}
      aria-label=${words.howMany}
      aria-valuetext=${label}
      @input=${slide}
    />
    <small>${numberIn(sorted[sorted.length - 1])}</small>
    <button class="button move primary" @click=${() => choice.narrow([sorted[position]])}>${label}</button>
  </div>`;
}
