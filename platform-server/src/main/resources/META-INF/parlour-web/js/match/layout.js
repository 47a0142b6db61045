/** @import { Markup } from "../lit.js" */
/** @import { Match, MatchEvent } from "../net/types.js" */
/** @import { Stage } from "../scene/types.js" */
import { html, nothing, render } from "../lit.js";
import { colourOf } from "../scene/marks.js";
import { diceTray, panelsOf, seatList, tabletop } from "../scene/scene.js";
import { words } from "../text/words.js";
import { languageSwitch } from "../ui/language.js";

/** How near its end the log must be to keep following the match. */
const FOLLOW_PIXELS = 60;
const MARGIN_PIXELS = 12;
const LAST_LINES = 3;

/**
 * Draws a match, live or replayed: the table, the seats, the log, and under the table the dock for what can be done.
 * @param {HTMLElement} root
 * @param {Stage} stage
 * @param {{bar: Markup, dock: Markup, overlay?: Markup, busy?: boolean, chat?: Markup, earlier?: () => void}} around
 *   with a way to show earlier lines of the log, if there are any
 */
export function drawMatch(root, stage, { bar, dock, overlay = nothing, busy = false, chat = nothing, earlier }) {
  const { match } = stage;
  const log = root.querySelector(".log ol");
  const following = !log || log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOW_PIXELS;
  render(
    html`${bar}
      <main class="match" data-step=${match.step} aria-busy=${busy}>
        ${seatList(stage)}
        <div class="play">
          ${tabletop(stage)}${overlay}
          <div class="dock sheet ${match.legal.length ? "due" : ""}">
            <div class="last-line" aria-hidden="true">${lastLines(match)}</div>
            ${diceTray(match)}${dock}
          </div>
        </div>
        <div class="side">
          <section class="log sheet">
            <header>
              <h2>${words.log}</h2>
              ${languageSwitch()}
            </header>
            ${match.events.length || match.status === "over" ? nothing : html`<p>${words.emptyLog}</p>`}
            <ol tabindex="0" aria-label=${words.log}>
              ${earlier ? html`<li class="earlier"><button class="button quiet" @click=${earlier}>${words.earlierMoves}</button></li>` : nothing}
              ${match.events.map((event) => logLine(match, event))}
            </ol>
          </section>
          ${chat}
        </div>
      </main>`,
    root,
  );
  if (following) root.querySelector(".log ol")?.scrollTo(0, 1e9);
}

/** @type {(match: Match) => Markup[]} What the last step told, or the end of it. */
const lastLines = ({ events }) =>
  events
    .filter(({ step }) => step === events.at(-1)?.step)
    .slice(-LAST_LINES)
    .map(({ text }) => html`<p>${text}</p>`);

/**
 * On a small screen, scrolls as little as will show as much as fits of what can be chosen, or else of the marked
 * figures that the decision is about.
 * @param {HTMLElement} root
 */
export function bringChoicesIntoSight(root) {
  const wanted = [".tabletop :is(.lit, .chosen)", ".match:has(.due) .entry.marked"]
    .map((selector) => [...root.querySelectorAll(selector)])
    .find((found) => found.length);
  const table = root.querySelector(".tabletop");
  if (!wanted || !table) return;
  const boxes = wanted.map((element) => (element.closest(".figures") ?? element).getBoundingClientRect());
  // On a wide screen the table scrolls by itself, and the bar is not over it.
  const inside = table.scrollHeight > table.clientHeight && getComputedStyle(table).overflowY === "auto";
  const { top, bottom } = inside
    ? table.getBoundingClientRect()
    : { top: 0, bottom: innerHeight - (root.querySelector(".dock")?.clientHeight ?? 0) };
  const roomAbove = Math.min(...boxes.map((box) => box.top)) - top - MARGIN_PIXELS;
  const roomBelow = bottom - Math.max(...boxes.map((box) => box.bottom)) - MARGIN_PIXELS;
  if (roomAbove * roomBelow < 0)
    (inside ? table : window).scrollBy(0, Math.sign(roomAbove) * Math.min(Math.abs(roomAbove), Math.abs(roomBelow)));
}

/**
 * A line takes the colour of the seat that it begins with, by its player's name or its panel's label.
 * @param {Match} match
 * @param {MatchEvent} event
 */
function logLine(match, { step, text, line }) {
  const names = panelsOf(match).flatMap(({ seat, label }) =>
    [match.players[seat], label].map((name) => ({ seat, name: name ?? "" })),
  );
  const [subject] = names
    .filter(({ name }) => name && text.startsWith(name))
    .sort((a, b) => b.name.length - a.name.length);
  return html`<li
    class="${step === match.step ? "latest" : ""} ${line ? "table-line" : ""}"
    data-colour=${subject ? colourOf(subject.seat) : nothing}
  >
    ${text}
  </li>`;
}
