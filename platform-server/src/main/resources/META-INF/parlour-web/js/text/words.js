import { en } from "./en.js";
import { zh } from "./zh.js";

/** The first of the browser's languages that Parlour speaks. */
export const language =
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code === "zh") ?? "en";

/** The client's own text. A game's text comes from the server, already translated. */
export const words = language === "zh" ? zh : en;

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
 */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ["second", 1];
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" }).format(
    Math.round(seconds / size),
  );
}
