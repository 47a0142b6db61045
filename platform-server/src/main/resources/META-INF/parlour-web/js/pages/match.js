/** @import { Game, Match } from "../net/types.js" */
/** @import { Page } from "../routes.js" */
/** @import { Stage } from "../scene/types.js" */
import { html, nothing, render } from "../lit.js";
import { Choice } from "../match/choice.js";
import { startClock } from "../match/countdown.js";
import { decisionDock, handOver } from "../match/dock.js";
import { Keys } from "../match/keys.js";
import { bringChoicesIntoSight, drawMatch } from "../match/layout.js";
import { lobby } from "../match/lobby.js";
import { outcomeDock, showOutcome } from "../match/outcome.js";
import { Presenter } from "../match/presenter.js";
import { Session } from "../match/session.js";
import { matchBar } from "../match/tools.js";
import { api } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { watch } from "../net/watch.js";
import { words } from "../text/words.js";
import { announce, messageOf } from "../ui/messages.js";

/** @type {Page} A match with the seats that this browser holds. It is also the invitation. */
export const matchPage = (root, id, signal) => new LiveMatch(root, id, signal, true).open();

/** @type {Page} A match as a spectator sees it, even in a browser that holds a seat. */
export const watchPage = (root, id, signal) => new LiveMatch(root, id, signal, false).open();

/** A match as it happens, from the lobby to the winner's dialog. */
class LiveMatch {
  /** @type {Game[]} */
  #games = [];
  /** @type {Stage | undefined} */
  #stage;
  #busy = false;
  #celebrated = false;
  #refusal = "";
  #root;
  #id;
  #signal;
  #playing;
  #session;
  #presenter;
  #keys;

  /**
   * @param {HTMLElement} root
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {boolean} playing
   */
  constructor(root, id, signal, playing) {
    this.#root = root;
    this.#id = id;
    this.#signal = signal;
    this.#playing = playing;
    this.#session = new Session(
      id,
      { show: (match) => this.#arrive(match), connectionChanged: () => this.#draw() },
      signal,
    );
    this.#presenter = new Presenter(root, (match) => this.#present(match));
    this.#keys = new Keys(root, () => this.#stage?.choice.cancel(), signal);
  }

  async open() {
    this.#games = await api.games();
    await this.#session.sit(this.#playing ? keyring.tokens(this.#id) : []);
    if (!this.#signal.aborted) watch(this.#id, (version) => this.#session.refresh(version), this.#signal);
  }

  get #here() {
    return [...this.#session.seats.keys()];
  }

  /** @param {Match} match */
  async #arrive(match) {
    startClock(match);
    await this.#presenter.show(match);
    if (match.outcome && !this.#celebrated && !this.#signal.aborted) {
      this.#celebrated = true;
      showOutcome(match, match.outcome, this.#here);
    }
  }

  /** @param {Match} match */
  #present(match) {
    const play = (/** @type {string} */ move) => this.#whileBusy(() => this.#session.play(match, move));
    const before = this.#stage?.choice;
    this.#stage = { match, choice: before?.follows(match) ? before : new Choice(match, play, () => this.#draw()) };
    this.#draw();
    const awaited = this.#session.awaited(match);
    if (awaited) announce([words.passTo(awaited)]);
  }

  /**
   * Ignores further clicks until the server has answered this one.
   * @param {() => Promise<void>} request
   */
  async #whileBusy(request) {
    if (this.#busy) return;
    this.#busy = true;
    this.#presenter.hurry();
    this.#draw();
    try {
      await request();
    } finally {
      this.#busy = false;
      this.#draw();
    }
  }

  /** @param {string} name */
  async #join(name) {
    try {
      const { token } = await api.join(this.#id, name);
      keyring.keep({ id: this.#id, seats: [{ token }] });
      this.#refusal = "";
      this.#root.querySelector("form")?.reset();
      await this.#session.sit([token]);
    } catch (error) {
      this.#refusal = messageOf(error);
    }
  }

  #draw() {
    if (!this.#stage || this.#signal.aborted) return;
    const { match } = this.#stage;
    const game = this.#games.find((each) => each.id === match.game);
    const awaited = this.#session.awaited(match);
    const bar = html`${matchBar(game, match, this.#session)}
      <div role="status">${this.#session.online ? nothing : html`<p class="offline">${words.reconnecting}</p>`}</div>`;
    document.title = `${match.legal.length || awaited ? `● ${words.yourTurn} · ` : ""}${game?.name ?? match.game} · Parlour`;
    if (match.status === "waiting") {
      const join = this.#playing ? (/** @type {string} */ name) => this.#whileBusy(() => this.#join(name)) : undefined;
      render(html`${bar}${lobby(game, match, { here: this.#here, refusal: this.#refusal, join })}`, this.#root);
      return;
    }
    drawMatch(this.#root, this.#stage, {
      bar,
      busy: this.#busy,
      dock: match.outcome
        ? outcomeDock(match, match.outcome, this.#here)
        : decisionDock(this.#stage, this.#here.length ? "" : words.watching, () => this.#draw()),
      veil: awaited ? handOver(match, awaited, () => this.#whileBusy(() => this.#session.handOver(awaited))) : nothing,
    });
    if (!this.#busy) bringChoicesIntoSight(this.#root);
    this.#keys.settle();
  }
}
