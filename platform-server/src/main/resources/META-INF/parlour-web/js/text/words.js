import { storage } from "../net/storage.js";
import { en } from "./en.js";

/**
 * The chosen language, or else the first of the browser's that has a file here, and its text. `LANG.js` exports its text as `LANG`.
 * @returns {Promise<[string, typeof en]>}
 */
async function firstTranslation() {
  for (const code of new Set(
    [storage.get("language") ?? [], navigator.languages].flat().map((tag) => tag.split("-")[0]),
  )) {
    const file = await import(`./${code}.js`).catch(() => undefined);
    if (file?.[code]) return [code, file[code]];
  }
  return ["en", en];
}

/** The page's language, and the client's own text in it. A game's text comes from the server, already translated. */
export const [language, words] = await firstTranslation();

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/**
 * A length of time in the largest unit that it fills, such as "2 minutes".
 * @param {number} seconds
 * @param {"long" | "short" | "narrow"} [unitDisplay]
 */
export function duration(seconds, unitDisplay = "long") {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ["second", 1];
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay }).format(Math.round(seconds / size));
}

/**
 * A minute or more in its two largest units, such as "1d 1h", for clocks that are read side by side.
 * @param {number} seconds
 */
export function longDuration(seconds) {
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  const [[, large], [, small]] = UNITS.slice(first);
  const parts = [seconds - (seconds % large), (seconds % large) - (seconds % small)];
  return parts
    .filter(Boolean)
    .map((part) => duration(part, "narrow"))
    .join(" ");
}
