/** @import { Markup } from "../lit.js" */
/** @import { Match, MatchEvent } from "../net/types.js" */
/** @import { Stage } from "../scene/types.js" */
import { html, nothing, render } from "../lit.js";
import { colourOf } from "../scene/marks.js";
import { diceTray, seatList, tabletop } from "../scene/scene.js";
import { words } from "../text/words.js";

/** How near its end the log must be to keep following the match. */
const FOLLOW_PIXELS = 60;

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
          <div class="dock sheet ${match.legal.length ? "due" : ""}">${diceTray(match)}${dock}</div>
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
 * On a small screen, scrolls to what can be chosen if none of it is in sight.
 * @param {HTMLElement} root
 */
export function bringChoicesIntoSight(root) {
  const floor = root.querySelector(".dock")?.getBoundingClientRect().top ?? innerHeight;
  const lit = [...root.querySelectorAll(".lit")];
  if (lit.map((element) => element.getBoundingClientRect()).some(({ top, bottom }) => top >= 0 && bottom <= floor))
    return;
  lit.at(-1)?.scrollIntoView({ block: "nearest" });
}

/**
 * A line takes the colour of the player whom it begins with.
 * @param {Match} match
 * @param {MatchEvent} event
 */
function logLine({ players, step }, event) {
  const [name] = players
    .filter((each) => each && event.text.startsWith(each))
    .sort((a, b) => Number(b?.length) - Number(a?.length));
  return html`<li
    class=${event.step === step ? "latest" : ""}
    data-colour=${name ? colourOf(players.indexOf(name)) : nothing}
  >
    ${event.text}
  </li>`;
}
