// What the bots make of a finished match.
/** @import { Markup } from "../lit.js" */
/** @import { Game, Match, Schemas } from "../net/types.js" */
import { html, nothing, svg } from "../lit.js";
import { api, untilAnswered } from "../net/api.js";
import { enter } from "../routes.js";
import { colourOf, seatBadge } from "../scene/marks.js";
import { botsAgainst } from "../setup/bots.js";
import { words } from "../text/words.js";
import { closeDialog, openDialog, redrawDialog } from "../ui/dialog.js";
import { messageOf } from "../ui/failures.js";

/** @typedef {Required<Schemas["Review"]>} Review */

const POLL_MILLIS = 700;
const [WIDTH, HEIGHT] = [600, 160];

/** @type {(share: number) => number} */
const points = (share) => Math.round(100 * Math.abs(share));

/**
 * Opens a new match that stands where this one did after so many steps, with bots in the other seats.
 * @type {(game: Game, id: string, steps: number, player: string) => Promise<void>}
 */
export async function tryFrom(game, id, steps, player) {
  const record = await api.record(id);
  const bots = botsAgainst(game, record, player);
  const earlier = { ...record, bots, steps: record.steps?.slice(0, steps), outcome: undefined };
  enter(await api.open(new Blob([JSON.stringify(earlier)])));
}

/**
 * Shows its progress until the server has it.
 * @param {Game} game
 * @param {Match} match
 * @param {(step: number) => unknown} goTo
 * @param {AbortSignal} signal
 */
export async function showReview(game, match, goTo, signal) {
  /** @type {Schemas["Review"]} */
  let review = { progress: 0 };
  let refusal = "";
  /** @param {number} step */
  const show = (step) => {
    closeDialog();
    return goTo(step);
  };
  const waiting = () =>
    refusal
      ? html`<p role="alert">${refusal}</p>`
      : html`<label class="field"
          ><span>${words.reviewing}</span><progress value=${review.progress}></progress
        ></label>`;
  openDialog(
    words.review,
    () => (review.chances ? drawReview(/** @type {Review} */ (review), game, match, show) : waiting()),
    "wide review",
  );
  try {
    for (let asked = 0; !review.chances && !signal.aborted; asked++) {
      if (asked) await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS));
      if (asked && !document.querySelector("dialog.review")) return;
      review = await untilAnswered(() => api.review(match.id), signal);
      redrawDialog();
    }
  } catch (error) {
    refusal = messageOf(error);
    redrawDialog();
  }
}

/** @type {(review: Review, game: Game, match: Match, show: (step: number) => unknown) => Markup} */
function drawReview(review, game, { id, players }, show) {
  /** @type {(player: string, text: string | Markup, buttons: Markup) => Markup} */
  const row = (player, text, buttons) =>
    html`<li>
      ${seatBadge(players, players.indexOf(player))}
      <p>${text}</p>
      <div class="buttons">${buttons}</div>
    </li>`;
  /** @param {number} step */
  const showButton = (step) => html`<button class="button" @click=${() => show(step)}>${words.show}</button>`;
  const mistakes = review.mistakes.map(({ step, player, moveLabel, betterLabel, lost }) =>
    row(
      player,
      html`<b>${words.stepBy(step, player)}</b> ${moveLabel}<br />${words.betterWas(betterLabel, points(lost))}`,
      html`${showButton(step - 1)}
        <button class="button" @click=${() => tryFrom(game, id, step - 1, player)}>${words.tryFromHere}</button>`,
    ),
  );
  const luck = review.luck.map(({ step, player, change }) =>
    row(
      player,
      html`<b>${words.stepBy(step, player)}</b> ${(change > 0 ? words.lucky : words.unlucky)(points(change))}`,
      showButton(step),
    ),
  );
  return html`<h3>${words.chancesToWin}</h3>
    ${graph(review, players, show)}
    <ul>
      ${players.map((name, seat) => html`<li>${seatBadge(players, seat)}${name}</li>`)}
    </ul>
    <h3>${words.worstDecisions}</h3>
    <p class="aside">${mistakes.length ? words.judgedOnKnown : words.noMistakes}</p>
    <ul class="findings">
      ${mistakes}
    </ul>
    ${
      luck.length
        ? html`<h3>${words.luck}</h3>
            <ul class="findings">
              ${luck}
            </ul>`
        : nothing
    }`;
}

/** @type {(review: Review, players: Match["players"], show: (step: number) => unknown) => Markup} */
function graph({ chances, mistakes }, players, show) {
  const steps = Math.max(1, chances.length - 1);
  /** @type {(step: number, seat: number) => number[]} */
  const point = (step, seat) => [(WIDTH * step) / steps, HEIGHT * (1 - chances[step][seat])];
  /** @param {MouseEvent & {currentTarget: Element}} event */
  function choose({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    show(Math.round((steps * (clientX - left)) / width));
  }
  const lines = players.map(
    (_, seat) =>
      svg`<polyline data-colour=${colourOf(seat)} points=${chances.map((_, step) => point(step, seat)).join(" ")} />`,
  );
  const marks = mistakes.map(({ step, player }) => {
    const seat = players.indexOf(player);
    const [x, y] = point(step, seat);
    return svg`<circle data-colour=${colourOf(seat)} cx=${x} cy=${y} r="6" />`;
  });
  return html`<svg
    class="chances"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    role="img"
    aria-label=${words.chancesToWin}
    @click=${choose}
  >
    <line x2=${WIDTH} y1=${HEIGHT / 2} y2=${HEIGHT / 2} />
    ${lines}${marks}
  </svg>`;
}
