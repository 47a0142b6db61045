/** @import { Markup } from "../lit.js" */
/** @import { Game, Match } from "../net/types.js" */
import { html, live, nothing } from "../lit.js";
import { call } from "../net/api.js";
import { words } from "../text/words.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { withForm, withValue } from "../ui/forms.js";
import { toast } from "../ui/messages.js";

/**
 * @typedef {object} Playtest
 * @property {Match | null} match
 * @property {number} build
 * @property {string | null} error of the latest build
 * @property {string | null} stopped why the steps no longer all replay
 * @property {string} trace of what the rules threw
 * @property {string | null} loop where the rules did not return
 * @property {{number: number, steps: number}[]} lines every line of play that is kept
 * @property {number} line the number of the one that is shown
 * @property {number} steps in the whole line, of which the match may show fewer
 * @property {Record<string, string>} bots
 * @property {string[]} chance the outcomes that will come next
 * @property {string[]} impossible those of them that a draw has passed over
 * @property {string[]} drawn those that have come so far
 * @property {{text: string, opens: boolean}[]} findings
 * @property {boolean} training whether the bots are being trained
 * @property {string[]} trained what the latest training has said lately
 */

/** @typedef {(route?: string, body?: object) => Promise<Playtest>} Send */

const text = words.playtest;

/** @type {(playtest: Playtest, game: Game | undefined, send: Send, viewer: string, lookAs: (viewer: string) => void) => Markup} */
export function tools(playtest, game, send, viewer, lookAs) {
  const { match, steps, bots, chance, impossible, drawn, findings, training, trained } = playtest;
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
        ${[
          ["acting", text.acting],
          ...match.players.map((name) => [name, name]),
          ["spectator", text.spectator],
          ["all", text.everything],
        ].map(([value, label]) => html`<option value=${value} .selected=${live(value === viewer)}>${label}</option>`)}
      </select>
    </label>
    ${linesOfPlay(playtest, send)}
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
    <form class="field-row" @submit=${withForm((form) => playOn(Number(form.count.value)))}>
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
            ${game.bots.map((bot) => html`<option .selected=${live(bots[player ?? ""] === bot)}>${bot}</option>`)}
          </select></label
        >`,
    )}
    <form
      class="field-row"
      @submit=${withForm((form) => send("chance", { outcomes: form.outcomes.value.split(/\s*,\s*/).filter(Boolean) }))}
    >
      <label class="field"
        >${text.nextChance}<input name="outcomes" list="drawn" autocomplete="off" .value=${chance.join(", ")}
      /></label>
      <datalist id="drawn">${drawn.map((outcome) => html`<option>${outcome}</option>`)}</datalist>
      <button class="button">${text.set}</button>
    </form>
    ${impossible.length ? html`<p class="finding" role="status">${text.impossible(impossible.join(", "))}</p>` : nothing}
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
      <form @submit=${withForm(restart)}>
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

/** @type {(playtest: Playtest, send: Send) => Markup} */
function linesOfPlay({ lines, line }, send) {
  if (lines.length < 2) return nothing;
  return html`<div class="field-row">
    <label class="field"
      >${text.line}
      <select name="line" @change=${withValue((number) => send("line", { number: Number(number) }))}>
        ${lines.map(({ number, steps }) => html`<option value=${number} .selected=${live(number === line)}>${text.lineOf(number, steps)}</option>`)}
      </select>
    </label>
    <button
      class="button"
      @click=${() => confirmDialog(text.drop, words.areYouSure, () => send("drop", { number: line }))}
    >
      ${text.drop}
    </button>
  </div>`;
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
