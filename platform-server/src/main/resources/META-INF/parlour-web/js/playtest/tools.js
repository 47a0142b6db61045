/** @import { Markup } from "../lit.js" */
/** @import { Game, Match } from "../net/types.js" */
import { html, live, nothing } from "../lit.js";
import { call } from "../net/api.js";
import { words } from "../text/words.js";
import { openDialog } from "../ui/dialog.js";
import { withValue } from "../ui/forms.js";
import { toast } from "../ui/messages.js";

/**
 * @typedef {object} Playtest
 * @property {Match | null} match
 * @property {number} build
 * @property {string | null} error of the latest build
 * @property {string | null} stopped why the steps no longer all replay
 * @property {string} trace of what the rules threw
 * @property {number} steps in the whole line, of which the match may show fewer
 * @property {Record<string, string>} bots
 * @property {string[]} chance the outcomes that will come next
 * @property {string[]} drawn those that have come so far
 * @property {{text: string, opens: boolean}[]} findings
 * @property {boolean} training whether the bots are being trained
 * @property {string[]} trained what the latest training has said lately
 */

/** @typedef {(route?: string, body?: object) => Promise<Playtest>} Send */

const text = words.playtest;

/** @type {(take: (form: HTMLFormElement) => unknown) => (event: SubmitEvent & {target: HTMLFormElement}) => unknown} */
const submitted = (take) => (event) => {
  event.preventDefault();
  return take(event.target);
};

/** @type {(playtest: Playtest) => Markup} */
export const troubles = ({ error, stopped, trace }) =>
  html`<div class="troubles" role="alert">
    ${[error, stopped && text.stopped(stopped), trace].map((each) => (each ? html`<pre>${each}</pre>` : nothing))}
  </div>`;

/** @type {(playtest: Playtest, game: Game | undefined, send: Send, lookAs: (viewer: string) => void) => Markup} */
export function tools({ match, steps, bots, chance, drawn, findings, training, trained }, game, send, lookAs) {
  if (!match || !game) return html`<h2>${text.title}</h2>`;

  /** @param {number} count */
  async function playOn(count) {
    const goal = (match?.step ?? 0) + count;
    for (let step = match?.step ?? 0, before = -1; step > before && step < goal;) {
      before = step;
      step = (await send("play-on", { steps: Math.min(goal - step, 1e6), everyone: true })).match?.step ?? 0;
    }
  }

  /** @param {HTMLFormElement} form */
  function restart(form) {
    const options = Object.fromEntries(
      [...new FormData(form)].filter(([key, value]) => key !== "parlour-players" && value),
    );
    return send("restart", { players: Number(form["parlour-players"].value), options });
  }

  return html`<h2>${text.title}</h2>
    <label class="field"
      >${text.lookAs}
      <select name="viewer" @change=${withValue(lookAs)}>
        <option value="acting">${text.acting}</option>
        ${match.players.map((name) => html`<option>${name}</option>`)}
        <option value="spectator">${text.spectator}</option>
        <option value="all">${text.everything}</option>
      </select>
    </label>
    <label class="field"
      >${words.stepOf(match.step, steps)}
      <input
        type="range"
        name="step"
        max=${steps}
        .value=${live(String(match.step))}
        @change=${withValue((step) => send("step", { step: Number(step) }))}
      />
    </label>
    <form class="field-row" @submit=${submitted((form) => playOn(Number(form.count.value)))}>
      <input type="number" name="count" min="1" value="10" aria-label=${text.steps} />
      <button class="button">${text.playOn}</button>
      <button type="button" class="button" @click=${() => playOn(Infinity)}>${words.last}</button>
    </form>
    ${match.players.map(
      (player) =>
        html`<label class="field range"
          >${player}
          <select @change=${withValue((bot) => send("bot", { player, bot: bot || null }))}>
            <option value="">${text.me}</option>
            ${game.bots.map((bot) => html`<option ?selected=${bots[player ?? ""] === bot}>${bot}</option>`)}
          </select></label
        >`,
    )}
    <form
      class="field-row"
      @submit=${submitted((form) => send("chance", { outcomes: form.outcomes.value.split(/\s*,\s*/).filter(Boolean) }))}
    >
      <label class="field"
        >${text.nextChance}<input name="outcomes" list="drawn" autocomplete="off" .value=${chance.join(", ")}
      /></label>
      <datalist id="drawn">${drawn.map((outcome) => html`<option>${outcome}</option>`)}</datalist>
      <button class="button">${text.set}</button>
    </form>
    <div class="buttons">
      <button
        class="button"
        @click=${() => {
          toast(text.checking);
          return send("check", {});
        }}
      >
        ${text.check}
      </button>
      <button class="button" @click=${copyAsTest}>${text.copyAsTest}</button>
      <button class="button" @click=${() => send("train", { begin: !training })}>
        ${training ? text.stopTraining : text.train}
      </button>
    </div>
    <div role="status" class=${trained.length ? "finding" : ""}>${trained.map((line) => html`<div>${line}</div>`)}</div>
    ${findings.map(
      (finding, index) =>
        html`<p class="finding">
          ${finding.text}
          ${finding.opens ? html`<button class="button" @click=${() => send("finding", { index })}>${words.open}</button>` : nothing}
        </p>`,
    )}
    <details>
      <summary>${words.newMatch}</summary>
      <form @submit=${submitted(restart)}>
        <label class="field range"
          >${words.players}<input
            type="number"
            name="parlour-players"
            min=${game.minPlayers}
            max=${game.maxPlayers}
            value=${match.players.length}
        /></label>
        ${game.options.map((option) => html`<label class="field range">${option.key}<input name=${option.key} placeholder=${option.default} /></label>`)}
        <button class="button">${words.start}</button>
      </form>
    </details>
    <details>
      <summary>${text.data}</summary>
      <pre>${JSON.stringify({ legal: match.legal, compounds: match.compounds, view: match.view }, null, 1)}</pre>
    </details>`;
}

async function copyAsTest() {
  /** @type {{source: string}} */
  const { source } = await call("playtest/test");
  openDialog(text.copyAsTest, () => html`<pre class="source" tabindex="0">${source}</pre>`, "wide");
  await navigator.clipboard.writeText(source).then(
    () => toast(text.copied),
    () => {},
  );
}
