/** @import { Entry } from "../net/keyring.js" */
/** @import { Game, Match } from "../net/types.js" */
import { html, nothing, repeat } from "../lit.js";
import { headline } from "../match/outcome.js";
import { waitsFor } from "../match/screen.js";
import { api, ApiError, unlessSeatLost } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { routes } from "../routes.js";
import { language, words } from "../text/words.js";
import { cover } from "../ui/cover.js";
import { confirmDialog } from "../ui/dialog.js";
import { iconButton } from "../ui/icons.js";

/** @typedef {Entry & {match?: Match, due: boolean}} Row Its match is missing until the server has answered once. */

/** A longer list would bury the games. */
const ROWS_AT_ONCE = 6;

/** The list of this browser's matches, with those that wait for it first. */
export class MyMatches {
  /** @type {Map<string, Match | null>} The latest answer for each, or null if this server has no such match. */
  #matches = new Map();
  /** @type {Map<string, string | null>} Whose each token is, by match and token. */
  #names = new Map();
  #shown = ROWS_AT_ONCE;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get dueCount() {
    return this.#rows().filter(({ due }) => due).length;
  }

  /** Looks at every unfinished match, and once at each finished one that is shown. */
  async refresh() {
    const wanted = this.#rows().filter(({ over, match }, index) => !over || (!match && index < this.#shown));
    await Promise.all(wanted.map((entry) => this.#lookUp(entry)));
    this.#changed();
  }

  /** @param {Game[]} games */
  draw(games) {
    const rows = this.#rows();
    if (!rows.length) return nothing;
    const count = this.#shown;
    const more = () => {
      this.#shown = count + ROWS_AT_ONCE;
      return this.refresh();
    };
    return html`<h2>${words.myMatches}</h2>
      <ul class="mine">
        ${repeat(
          rows.slice(0, count),
          ({ id }) => id,
          (row) => this.#drawRow(row, games),
        )}
      </ul>
      ${rows.length > count ? html`<button class="button quiet" @click=${more}>${words.olderMatches}</button>` : nothing}`;
  }

  /** @returns {Row[]} */
  #rows() {
    const rows = keyring.entries().flatMap((entry) => {
      const match = this.#matches.get(entry.id);
      const here = entry.tokens.flatMap((token) => this.#names.get(entry.id + token) ?? []);
      return match === null ? [] : { ...entry, match, due: Boolean(match && waitsFor(match, here)) };
    });
    return rows.sort((a, b) => Number(b.due) - Number(a.due) || Number(a.over ?? false) - Number(b.over ?? false));
  }

  /**
   * A match that this server does not have is left out, but its tokens are kept.
   * @param {Entry} entry
   */
  async #lookUp({ id, tokens }) {
    try {
      for (const token of tokens.filter((each) => !this.#names.has(id + each))) {
        this.#names.set(id + token, (await unlessSeatLost(api.glance(id, token)))?.you ?? null);
      }
      const match = await api.glance(id);
      this.#matches.set(id, match);
      if (match.status === "over") keyring.note(id, { over: true });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 404) this.#matches.set(id, null);
    }
  }

  /** @type {(row: Row, games: Game[]) => import("../lit.js").Markup} */
  #drawRow({ id, match, opened, due, over }, games) {
    const game = games.find((each) => each.id === match?.game);
    const state = !match
      ? words.noAnswerYet
      : match.outcome
        ? headline(match.outcome)
        : due
          ? words.yourTurn
          : words.status[match.status];
    const forget = () => {
      keyring.forget(id);
      this.#changed();
    };
    return html`<li class="sheet">
      <a href=${routes.match(id)}>
        ${game ? cover(game) : nothing}
        <span>
          <strong>${game?.name ?? match?.game ?? "…"}</strong>
          <small>${match?.players.map((name) => name ?? words.openSeat).join(", ")}</small>
          <small
            ><b class=${due ? "due" : ""}>${state}</b> ·
            ${new Date(opened).toLocaleDateString(language, { month: "short", day: "numeric" })}</small
          >
        </span>
      </a>
      ${iconButton("close", words.forget, over ? forget : () => confirmDialog(words.forget, words.forgetWarning, forget))}
    </li>`;
  }
}
