/** @import { Markup } from "../lit.js" */
/** @import { Match, MatchEvent } from "../net/types.js" */
/** @import { Stage } from "../scene/types.js" */
import { html, nothing, render } from "../lit.js";
import { colourOf } from "../scene/marks.js";
import { diceTray, panelsOf, seatList, tabletop } from "../scene/scene.js";
import { words } from "../text/words.js";

/** How near its end the log must be to keep following the match. */
const FOLLOW_PIXELS = 60;
const MARGIN_PIXELS = 12;

/**
 * Draws a match, live or replayed: the table, the seats, the log, and under the table the dock for what can be done.
 * @param {HTMLElement} root
 * @param {Stage} stage
 * @param {{bar: Markup, dock: Markup, veil?: Markup, busy?: boolean}} around
 */
export function drawMatch(root, stage, { bar, dock, veil = nothing, busy = false }) {
  const { match } = stage;
  const log = root.querySelector(".log ol");
  const following = !log || log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOW_PIXELS;
  render(
    html`${bar}
      <main class="match" data-step=${match.step} aria-busy=${busy}>
        ${seatList(stage)}
        <div class="play">
          ${tabletop(stage)}${veil}
          <div class="dock sheet ${match.legal.length ? "due" : ""}">
            <p class="last-line" aria-hidden="true">${match.events.at(-1)?.text}</p>
            ${diceTray(match)}${dock}
          </div>
        </div>
        <section class="log sheet">
          <h2>${words.log}</h2>
          ${match.events.length ? nothing : html`<p>${words.emptyLog}</p>`}
          <ol tabindex="0" aria-label=${words.log}>
            ${match.events.map((event) => logLine(match, event))}
          </ol>
        </section>
      </main>`,
    root,
  );
  if (following) root.querySelector(".log ol")?.scrollTo(0, 1e9);
}

/**
 * On a small screen, scrolls as little as will show as much as fits of what can be chosen.
 * @param {HTMLElement} root
 */
export function bringChoicesIntoSight(root) {
  const lit = [...root.querySelectorAll(".lit")].map((element) => element.getBoundingClientRect());
  if (lit.length === 0) return;
  const floor = innerHeight - (root.querySelector(".dock")?.clientHeight ?? 0);
  const roomAbove = Math.min(...lit.map(({ top }) => top)) - MARGIN_PIXELS;
  const roomBelow = floor - Math.max(...lit.map(({ bottom }) => bottom)) - MARGIN_PIXELS;
  if (roomAbove * roomBelow < 0) scrollBy(0, Math.sign(roomAbove) * Math.min(Math.abs(roomAbove), Math.abs(roomBelow)));
}

/**
 * A line takes the colour of the seat that it begins with, by its player's name or its panel's label.
 * @param {Match} match
 * @param {MatchEvent} event
 */
function logLine(match, { step, text }) {
  const names = panelsOf(match).flatMap(({ seat, label }) =>
    [match.players[seat], label].map((name) => ({ seat, name: name ?? "" })),
  );
  const [subject] = names
    .filter(({ name }) => name && text.startsWith(name))
    .sort((a, b) => b.name.length - a.name.length);
  return html`<li
    class=${step === match.step ? "latest" : ""}
    data-colour=${subject ? colourOf(subject.seat) : nothing}
  >
    ${text}
  </li>`;
}
