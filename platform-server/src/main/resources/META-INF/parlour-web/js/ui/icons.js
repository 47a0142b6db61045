import { html } from "../lit.js";

const STROKES = {
  book: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2v14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  swap: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  turn: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 4",
  menu: "M4 6h16M4 12h16M4 18h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  bot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4M9 12v2M15 12v2",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c1-4 4-6 8-6s7 2 8 6",
  letter: "M3 6h18v13H3zM3 7l9 7 9-7",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  folder: "M3 5h6l2 3h10v11H3z",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  hidden: "M3 10c2 3 5 5 9 5s7-2 9-5M12 15v4M6.5 13.5 4 17M17.5 13.5 20 17",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4.5 5M17 6h4c0 4-2 5-4.5 5M12 14v6M8 20h8",
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  heart: "M12 21C5 15.5 2 12 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 3.5-3 7-10 12.5z",
};

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} click
 * @param {{repeats?: boolean}} [manner] whether quick clicks all count
 */
export const iconButton = (name, label, click, { repeats = false } = {}) =>
  html`<button
    type="button"
    class="button quiet round"
    aria-label=${label}
    title=${label}
    ?data-repeats=${repeats}
    @click=${click}
  >
    ${icon(name)}
  </button>`;
