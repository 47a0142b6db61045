/** @import { Entry } from "../net/keyring.js" */
/** @import { Game, Match } from "../net/types.js" */
import { html, nothing, repeat } from "../lit.js";
import { headline } from "../match/outcome.js";
import { awaitedAmong, waitsFor, waitsForOthers } from "../match/seats.js";
import { api, ApiError, playersOf } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { clearNotice, followByPush, unfollow } from "../net/push.js";
import { routes } from "../routes.js";
import { language, words } from "../text/words.js";
import { coverPicture } from "../ui/cover.js";
import { confirmDialog } from "../ui/dialog.js";
import { iconButton } from "../ui/icons.js";

/** @typedef {{match: Match, here: string[]}} Summary A match, and the players whose seats this browser holds. */
/** @typedef {Entry & Partial<Summary> & {due: string}} Row With what the match waits for from here, if anything. */

/** A longer list would bury the games. */
const ROWS_AT_ONCE = 6;
/** For so long after its end, a match is watched for the offer of a rematch. */
const REMATCH_MILLIS = 24 * 3600_000;

/** The list of this browser's matches, with those that wait for it first. */
export class MyMatches {
  /** @type {Map<string, Summary | null>} The latest answer for each, or null if this server has no such match. */
  #summaries = new Map();
  /** @type {Map<string, Entry>} Those removed from this page, which keep their place so that it can be undone. */
  #removed = new Map();
  #shown = ROWS_AT_ONCE;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get dueCount() {
    return this.#rows().filter(({ id, due }) => due && !this.#removed.has(id)).length;
  }

  /** Looks at every unfinished match, and at the finished ones that are shown. */
  async refresh() {
    const wanted = this.#rows().filter(
      ({ over, ended = 0, match }, index) =>
        !over || (index < this.#shown && (!match || (!match.rematch && Date.now() - ended < REMATCH_MILLIS))),
    );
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

  /** @returns {Row[]} A match whose seat is gone stays only until its player has been told. */
  #rows() {
    const entries = [...keyring.entries().filter(({ id }) => !this.#removed.has(id)), ...this.#removed.values()];
    const rows = entries.flatMap((entry) => {
      const summary = this.#summaries.get(entry.id);
      if (summary === null || entry.seat === "lost" || entry.seat === "left") return [];
      return { ...entry, ...summary, due: summary ? dueIn(summary) : "" };
    });
    /** @type {(row: Row) => number} */
    const place = ({ due, over }) => (due ? 0 : over ? 2 : 1);
    return rows.sort((a, b) => place(a) - place(b) || b.opened - a.opened);
  }

  /**
   * A match that this server does not have is left out, but its tokens are kept.
   * @param {Entry} entry
   */
  async #lookUp({ id, tokens, over, rematchKept }) {
    try {
      const before = this.#summaries.get(id);
      const match = await api.glance(id);
      // Seats change hands only before the start.
      const here = before && before.match.status !== "waiting" ? before.here : await playersOf(id, tokens);
      this.#summaries.set(id, { match, here });
      if (waitsForOthers(match, here)) clearNotice(id);
      if (match.status === "over" && !over) keyring.note(id, { over: true, ended: Date.now() });
      if (match.rematch && !rematchKept && here.length && keyring.entry(id))
        await this.#addRematch(id, match.rematch, tokens);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 404 && !this.#summaries.get(id)) this.#summaries.set(id, null);
    }
  }

  /** @type {(id: string, rematch: string, tokens: string[]) => Promise<void>} */
  async #addRematch(id, rematch, tokens) {
    const match = await api.glance(rematch);
    // One that has started is in the list already, unless it was removed or went ahead without them.
    if (match.status !== "waiting" || keyring.entry(rematch)) return;
    this.#summaries.set(rematch, { match, here: await playersOf(rematch, tokens) });
    keyring.keepRematch(id, rematch, tokens);
  }

  /** @type {(row: Row, games: Game[]) => import("../lit.js").Markup} */
  #drawRow({ id, tokens, match, here, opened, due, over }, games) {
    const game = games.find((each) => each.id === match?.game);
    const name = game?.name ?? match?.game ?? "…";
    if (this.#removed.has(id)) {
      return html`<li class="sheet removed">
        <p role="status">${words.removed(name)}</p>
        <button class="button quiet" @click=${() => this.#undo(id)}>${words.undo}</button>
      </li>`;
    }
    const seated = here?.length !== 0;
    const state = !match
      ? words.noAnswerYet
      : tokens.length && !seated
        ? words.noSeat
        : match.outcome
          ? headline(match)
          : due || words.status[match.status];
    const forget = () => this.#remove(id);
    return html`<li class="sheet">
      <a href=${routes.match(id)}>
        ${game ? coverPicture(game) : nothing}
        <span>
          <strong>${name}</strong>
          <small>${match?.players.map((name) => name ?? words.openSeat).join(", ")}</small>
          <small
            ><b class=${due ? "due" : ""}>${state}</b> ·
            ${new Date(opened).toLocaleDateString(language, { month: "short", day: "numeric" })}</small
          >
        </span>
      </a>
      ${iconButton("close", words.forget, over || !seated ? forget : () => confirmDialog(words.forget, words.forgetWarning, forget))}
    </li>`;
  }

  /** @param {string} id */
  #remove(id) {
    const entry = keyring.entry(id);
    if (entry) this.#removed.set(id, entry);
    unfollow(id, keyring.tokens(id));
    keyring.forget(id);
    this.#changed();
  }

  /** @param {string} id */
  #undo(id) {
    const entry = this.#removed.get(id);
    if (entry) keyring.restore(entry);
    followByPush(id, keyring.tokens(id), false);
    this.#removed.delete(id);
    this.#changed();
  }
}

/** @param {Summary} summary */
function dueIn({ match, here }) {
  if (awaitedAmong(match, here).length) return words.rematchOffered;
  return waitsFor(match, here) ? words.yourTurn : "";
}
