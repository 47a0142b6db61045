/** @import { Markup } from "../lit.js" */
/** @import { Match, MatchEvent } from "../net/types.js" */
/** @import { Stage } from "../scene/types.js" */
import { html, nothing } from "../lit.js";
import { colourOf } from "../scene/marks.js";
import { diceTray, onTheTable, panelsOf, seatList } from "../scene/scene.js";
import { words } from "../text/words.js";
import { languageSwitch } from "../ui/language.js";
import { draw, drawNow } from "../ui/screen.js";
import { keepPlaces } from "./scrolling.js";

const LAST_LINES = 3;

/**
 * @typedef {object} Surroundings
 * @property {Markup} bar
 * @property {Markup} dock
 * @property {Markup} [cover] hides the table
 * @property {Markup} [chat]
 * @property {string} [unread] a line of the chat
 * @property {() => void} [earlier] shows earlier lines of the log, if there are any
 */

/**
 * Draws the table, the seats, the log, and under the table the dock for what can be done.
 * @param {HTMLElement} root
 * @param {Stage} stage
 * @param {Surroundings & {busy: boolean, scope: number}} around with a number that changes when the moves change their meaning
 * @param {() => void} scroll
 */
export function drawMatch(root, stage, { bar, dock, cover, busy, scope, chat = nothing, unread, earlier }, scroll) {
  const { match } = stage;
  const restorePlaces = keepPlaces(root);
  draw(
    root,
    () =>
      html`${bar}
        <main class="match" data-step=${match.step} aria-busy=${busy} data-scope=${scope}>
          ${seatList(stage)}
          <div class="play">
            <div class="tabletop baize" ?inert=${Boolean(cover)}></div>
            ${cover}
            <div
              class="dock sheet ${match.legal.length ? "due" : ""}"
              ?inert=${Boolean(cover)}
              data-scope="${scope} ${match.you} ${match.prompt}"
            >
              <div class="last-line" aria-hidden="true">
                ${lastLines(match)}${unread ? html`<p class="unread">${unread}</p>` : nothing}
              </div>
              ${diceTray(match)}${dock}
            </div>
          </div>
          <div class="side" data-scope>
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
    () => {
      drawTable(root, stage);
      restorePlaces();
      scroll();
    },
  );
}

/** @type {(root: HTMLElement, stage: Stage) => void} It can be drawn alone, which moves nothing around it. */
export function drawTable(root, stage) {
  const table = root.querySelector(".tabletop");
  if (table instanceof HTMLElement) drawNow(onTheTable(stage), table);
}

/** @type {(match: Match) => Markup[]} What the last step told, or the end of it. */
const lastLines = ({ events }) =>
  events
    .filter(({ step }) => step === events.at(-1)?.step)
    .slice(-LAST_LINES)
    .map(({ text }) => html`<p>${text}</p>`);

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
