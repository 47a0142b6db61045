/** @import { Markup } from "../lit.js" */
/** @import { Match, MatchEvent } from "../net/types.js" */
/** @import { Stage } from "../scene/types.js" */
import { whenReleased } from "../input/pointer.js";
import { html, nothing } from "../lit.js";
import { gameStyle } from "../scene/colours.js";
import { fit } from "../scene/fit.js";
import { colourOf } from "../scene/marks.js";
import { sideways } from "../scene/measure.js";
import { notePositions } from "../scene/motion.js";
import { diceTray, onTheTable, seatList } from "../scene/scene.js";
import { panelsOf } from "../scene/seating.js";
import { words } from "../text/words.js";
import { icon } from "../ui/icons.js";
import { languageSwitch } from "../ui/language.js";
import { change, draw, drawNow } from "../ui/screen.js";

const LAST_LINES = 2;
/** How near its end the log must be to keep following the match. */
const FOLLOW_PIXELS = 60;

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
 * @typedef {object} Shown What is on a page now.
 * @property {Stage} stage
 * @property {boolean} [sideways] how the screen lay, which decides where many seats go
 * @property {() => void} [redraw]
 * @property {string} [opened] the part that the viewer has asked to see
 * @property {string} [fitted] the sizes that the table was last fitted to
 */

/** @type {WeakMap<HTMLElement, Shown>} */
const pages = new WeakMap();

addEventListener("resize", () => {
  const root = document.querySelector(".match")?.parentElement;
  if (!root) return;
  const shown = pages.get(root);
  if (shown && shown.sideways !== sideways.matches) shown.redraw?.();
  whenReleased(pages, () =>
    change(() => {
      refit(root);
      scrollLogToEnd(root);
    }),
  );
});

/**
 * Draws the table, the seats, the log, and under the table the dock for what can be done.
 * @param {HTMLElement} root
 * @param {Stage} stage
 * @param {Surroundings & {busy: boolean, scope: number}} around with a number that changes when the moves change their meaning
 */
export function drawMatch(root, stage, around) {
  const { bar, dock, cover, busy, scope, chat = nothing, unread, earlier } = around;
  const { match } = stage;
  const shown = pages.get(root) ?? { stage };
  if (shown.stage.match !== match) {
    notePositions(root);
    shown.fitted = undefined;
    // A new question brings back the parts that it is about.
    if (match.decision && match.decision !== shown.stage.match.decision) shown.opened = undefined;
  }
  pages.set(
    root,
    Object.assign(shown, { stage, sideways: sideways.matches, redraw: () => drawMatch(root, stage, around) }),
  );
  // The dock keeps its height while a move is chosen or a message typed, so that what is above it stays still.
  const keeps = stage.choice.begun || match.draft || root.querySelector(".chat input:focus");
  const kept = keeps ? `--kept:${root.querySelector(".dock")?.getBoundingClientRect().height ?? 0}px` : "";
  const log = root.querySelector(".log ol");
  const following = !log || log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOW_PIXELS;
  draw(
    root,
    () =>
      html`${bar}
        <main class="match" data-step=${match.step} aria-busy=${busy} data-scope=${scope}>
          ${seatList(stage)}
          <div class="tabletop baize" ?inert=${Boolean(cover)}></div>
          ${cover}
          <div
            class="dock sheet ${match.legal.length && !match.optional ? "due" : ""}"
            ?inert=${Boolean(cover)}
            .style=${kept}
            data-scope="${scope} ${match.you} ${match.prompt}"
          >
            ${diceTray(match)}${dock}
          </div>
          <button
            class="last-line"
            data-scope
            ?inert=${Boolean(cover)}
            aria-label=${chat === nothing ? words.log : words.logAndChat}
            aria-expanded="false"
            @click=${toggleLog}
          >
            <span class="lines"
              >${unread ? html`<span class="unread">${unread}</span>` : nothing}${lastLines(match)}</span
            >
            <b>${words.log}${chat === nothing ? nothing : icon("chat")}${icon("previous")}</b>
          </button>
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
      root.style.cssText = gameStyle(match);
      drawTable(root, stage);
      refit(root);
      if (following) scrollLogToEnd(root);
    },
  );
}

/** @type {(root: HTMLElement, stage: Stage) => void} It can be drawn alone, which moves nothing around it. */
export function drawTable(root, stage) {
  const [table, shown] = [root.querySelector(".tabletop"), pages.get(root)];
  if (!(table instanceof HTMLElement) || !shown) return;
  /** @param {string | undefined} opened */
  const open = (opened) =>
    change(() => {
      Object.assign(shown, { opened, fitted: undefined });
      drawTable(root, shown.stage);
      refit(root);
    });
  drawNow(onTheTable(stage, shown.opened, open), table);
}

/**
 * Fits the table again only if its scene or its room has changed, so that choosing a card does not move the others.
 * @param {HTMLElement} root
 */
function refit(root) {
  const [page, shown] = [root.querySelector(".match"), pages.get(root)];
  if (!(page instanceof HTMLElement) || !shown) return;
  const sizes = `${page.clientWidth} ${page.clientHeight} ${page.querySelector(".dock")?.clientHeight}`;
  if (shown.fitted !== sizes) fit(page);
  shown.fitted = sizes;
}

/** @param {HTMLElement} root */
const scrollLogToEnd = (root) => root.querySelector(".log ol")?.scrollTo(0, 1e9);

/** @param {{currentTarget: HTMLElement}} click */
const toggleLog = ({ currentTarget: button }) =>
  change(() => (button.ariaExpanded = String(button.ariaExpanded !== "true")));

/** @type {(match: Match) => Markup[]} What the last step told, the latest first. */
const lastLines = ({ events }) =>
  events
    .filter(({ step }) => step === events.at(-1)?.step)
    .slice(-LAST_LINES)
    .reverse()
    .map(({ text }) => html`<span>${text}</span>`);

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
