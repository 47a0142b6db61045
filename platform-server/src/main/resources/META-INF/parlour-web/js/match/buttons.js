// The moves that nothing on the table carries. Nobody should have to pick from a hundred buttons.

/** @import { Markup } from "../lit.js" */
/** @import { Stage } from "../scene/types.js" */
/** @import { Choice } from "./choice.js" */
import { html } from "../lit.js";
import { words } from "../text/words.js";
import { moveForm, numberField } from "./fields.js";
import { listed, readNumber } from "./numbers.js";

/** @typedef {{label: string, weight?: string, click: () => unknown}} Button */

const MOST_NUMBERS = 6;
const MOST_BUTTONS = 12;
const LAST_NUMBER = /\b\d+\b(?!.*\b\d+\b)/;

/**
 * Moves that differ only by a number share a field, and a crowd of others is chosen word by word.
 * @param {Stage} stage
 * @param {() => void} redraw
 * @returns {{scales: Markup[], buttons: Button[]}}
 */
export function moveButtons({ match, choice }, redraw) {
  const { loose } = choice;
  const families = [...Map.groupBy(loose, (move) => move.replace(LAST_NUMBER, "#"))];
  /** @type {(moves: string[]) => number} A field would hide labels that differ by more than a number and a plural. */
  const wordings = (moves) => new Set(moves.map((move) => choice.label(move).replace(/[\d,.\s]/g, ""))).size;
  const large = families.filter(([, moves]) => moves.length > MOST_NUMBERS && wordings(moves) <= moves.length / 2);
  const scales = large.length <= 2 ? large : [];
  const rest = loose.filter((move) => !scales.some(([, moves]) => moves.includes(move)));
  const groups = rest.length > MOST_BUTTONS ? byWord(rest) : new Map(rest.map((move) => [move, [move]]));
  /** @param {string} move */
  function weight(move) {
    if (match.draft) return choice.draft?.isPart(move) ? "" : "primary";
    // A lone button with nothing else to click is the thing to do.
    return choice.moves.length === 1 && (choice.begun || !(match.optional || match.compounds.length))
      ? "primary large"
      : "";
  }
  return {
    scales: scales.map(([family, moves]) => scale(choice, family, moves, redraw)),
    buttons: [...groups].map(([start, moves]) => ({
      label:
        moves.length === 1
          ? choice.label(moves[0])
          : `${sharedStart(moves.map((move) => choice.label(move))) || start} …`,
      weight: weight(moves[0]),
      click: () => choice.narrow(moves),
    })),
  };
}

/** @type {(button: Button) => Markup} */
export const moveButton = ({ label, weight = "", click }) =>
  html`<button type="button" class="button move ${weight}" @click=${click}>${label}</button>`;

/**
 * Moves that nobody waits for come and go at any time. Each keeps its place, and one that has gone leaves a gap.
 * @type {(choice: Choice, buttons: Button[]) => Markup[]}
 */
export function inTheirPlaces(choice, buttons) {
  const byLabel = new Map(buttons.map((button) => [button.label, button]));
  const kept = choice.offered.slice(0, choice.offered.findLastIndex((label) => byLabel.has(label)) + 1);
  choice.offered = [...new Set([...kept, ...byLabel.keys()])];
  return choice.offered.map((label) => {
    const button = byLabel.get(label);
    return button ? moveButton(button) : html`<span class="button gone">${label}</span>`;
  });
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
function scale(choice, family, moves, redraw) {
  const byNumber = new Map(moves.map((move) => [Number(LAST_NUMBER.exec(move)?.[0]), move]));
  const numbers = listed([...byNumber.keys()]);
  const read = () => choice.typed.get(family) ?? `${numbers.least}`;
  /** @param {string} text */
  function write(text) {
    choice.typed.set(family, text);
    redraw();
  }
  const move = byNumber.get(readNumber(read()));
  const label = move ? choice.label(move) : `${sharedStart(moves.map((each) => choice.label(each)))} …`;
  return moveForm(
    "scale",
    html`${numberField({ title: words.howMany, read, write }, numbers)}
      <button class="button move primary" ?disabled=${!move}>${label}</button>`,
    () => move && choice.narrow([move]),
  );
}
