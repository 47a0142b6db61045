/** @import { Match } from "../net/types.js" */
import { html, live } from "../lit.js";
import { matchBar } from "../match/bar.js";
import { History } from "../match/history.js";
import { downloadLink, headline } from "../match/outcome.js";
import { showReview, tryFrom } from "../match/review.js";
import { MatchView } from "../match/view.js";
import { api, findGame } from "../net/api.js";
import { routes, showAddress, showTitle } from "../routes.js";
import { words } from "../text/words.js";
import { withValue } from "../ui/forms.js";
import { iconButton } from "../ui/icons.js";

const PAUSE_MILLIS = 800;

/**
 * A finished match, step by step.
 * @type {import("../routes.js").Page}
 */
export async function replayPage(root, [id, start, wish], signal) {
  const opening = await api.step(id, 0);
  const game = await findGame(opening.game);
  if (signal.aborted) return;
  const steps = opening.steps ?? 0;
  const view = new MatchView(root, { around: ({ match }) => around(match) }, signal);
  const history = new History();
  let wanted = 0;
  let fetching = false;
  /** @type {symbol | undefined} Stands for the run of steps that is playing by itself. */
  let run;

  /** @param {number} step */
  async function go(step) {
    wanted = Math.max(0, Math.min(steps, step));
    view.hurry();
    // A dragged slider asks for many steps, and only the last matters.
    if (fetching) return;
    fetching = true;
    let match;
    try {
      do {
        const step = wanted;
        match = await history.complete(await api.step(id, step), (since) => api.step(id, step, since));
      } while (match.step !== wanted);
    } finally {
      fetching = false;
    }
    if (signal.aborted) return;
    showAddress(routes.replay(id, match.step || undefined));
    await view.show(match);
  }

  /** @param {number} step */
  function jump(step) {
    run = undefined;
    return go(step);
  }

  function showEarlier() {
    history.goFurtherBack();
    return jump(wanted);
  }

  async function toggle() {
    const mine = (run = run ? undefined : Symbol());
    view.draw();
    for (let step = wanted === steps ? 0 : wanted + 1; mine && run === mine && !signal.aborted; step++) {
      if (step >= steps) run = undefined;
      await go(step);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
    }
  }

  const review = () => showReview(game, opening, jump, signal);

  /** @param {Match} match */
  function around(match) {
    const [mover] = match.acting;
    const dock = html`<div class="question">
        <div>
          <p class="prompt">${match.outcome ? headline(match) : match.prompt}</p>
          <p class="hint">${words.stepOf(match.step, steps)}</p>
        </div>
      </div>
      <div class="buttons transport">
        ${iconButton("first", words.first, () => jump(0))}
        ${iconButton("previous", words.previous, () => jump(wanted - 1), { repeats: true })}
        ${iconButton(run ? "pause" : "play", run ? words.pause : words.play, toggle)}
        ${iconButton("next", words.next, () => jump(wanted + 1), { repeats: true })}
        ${iconButton("last", words.last, () => jump(steps))}
        <input
          type="range"
          max=${steps}
          .value=${live(String(wanted))}
          aria-label=${words.step}
          @input=${withValue((step) => jump(Number(step)))}
        />
        <button class="button" @click=${review}>${words.review}</button>
        <button class="button" ?disabled=${!mover} @click=${() => tryFrom(game, id, match.step, mover)}>
          ${words.tryFromHere}
        </button>
        ${downloadLink(match)}
      </div>`;
    return { bar: matchBar(game, match), dock, earlier: history.hasEarlier(match) ? showEarlier : undefined };
  }

  showTitle(words.replay, game.name);
  await go(parseInt(start) || 0);
  if (wish === "review" && !signal.aborted) review();
}
