// A game's rules are a small part of Markdown: headings, paragraphs, lists and code. All else stays text.

import { html } from "../lit.js";

/** @typedef {{kind: "heading" | "paragraph" | "list", lines: string[]}} Block */

/** @param {string} markdown */
function blocksOf(markdown) {
  /** @type {Block[]} */
  const blocks = [];
  /** @type {Block | undefined} */
  let open;
  for (const line of markdown.split("\n").map((each) => each.trim())) {
    if (line === "" || /^#+ /.test(line)) {
      if (line) blocks.push({ kind: "heading", lines: [line.replace(/^#+ /, "")] });
      open = undefined;
    } else if (line.startsWith("- ")) {
      if (open?.kind !== "list") blocks.push((open = { kind: "list", lines: [] }));
      open.lines.push(line.slice(2));
    } else if (open) {
      // Chinese has no spaces, even where a line was broken.
      open.lines.push(open.lines.pop() + (/^\p{Script=Han}/u.test(line) ? "" : " ") + line);
    } else {
      blocks.push((open = { kind: "paragraph", lines: [line] }));
    }
  }
  return blocks;
}

/** @param {string} text */
const inline = (text) => text.split("`").map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));

/** @param {Block} block */
function block({ kind, lines }) {
  if (kind === "list")
    return html`<ul>
      ${lines.map((line) => html`<li>${inline(line)}</li>`)}
    </ul>`;
  return kind === "heading" ? html`<h3>${inline(lines[0])}</h3>` : html`<p>${inline(lines[0])}</p>`;
}

/**
 * The rules without their title, which the page around them gives.
 * @param {string} markdown
 * @param {string} title
 */
export function rulesText(markdown, title) {
  const blocks = blocksOf(markdown).filter(({ lines }, index) => index > 0 || lines[0] !== title);
  return html`<div class="prose">${blocks.map(block)}</div>`;
}
