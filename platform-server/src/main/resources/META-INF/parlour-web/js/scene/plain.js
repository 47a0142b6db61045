import { html } from "../lit.js";

/** @type {(value: unknown) => value is unknown[][]} */
const isRows = (value) => Array.isArray(value) && value.length > 0 && value.every(Array.isArray);

/**
 * The view of a game that has no scene, laid out as lists and tables.
 * @param {unknown} value
 * @returns {import("../lit.js").Markup}
 */
export function plainView(value) {
  if (isRows(value)) {
    return html`<table>
      ${value.map(
        (row) =>
          html`<tr>
            ${row.map((each) => html`<td>${plainView(each)}</td>`)}
          </tr>`,
      )}
    </table>`;
  }
  if (Array.isArray(value))
    return html`<ul>
      ${value.map((each) => html`<li>${plainView(each)}</li>`)}
    </ul>`;
  if (typeof value === "object" && value !== null) {
    /** @type {(key: string) => string} */
    const spaced = (key) => key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return html`<dl>
      ${Object.entries(value).map(
        ([key, each]) =>
          html`<dt>${spaced(key)}</dt>
            <dd>${plainView(each)}</dd>`,
      )}
    </dl>`;
  }
  return html`${value ?? "–"}`;
}
