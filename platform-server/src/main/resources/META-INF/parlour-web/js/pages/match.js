/** @import { Game, Match } from "../net/types.js" */
/** @import { Page } from "../routes.js" */
/** @import { Stage } from "../scene/types.js" */
import { html, nothing, render } from "../lit.js";
import { callPlayer } from "../match/alerts.js";
import { chat, tellOfChat } from "../match/chat.js";
import { Choice } from "../match/choice.js";
import { startClock } from "../match/countdown.js";
import { decisionDock, handOver } from "../match/dock.js";
import { Guest } from "../match/guest.js";
import { Keys } from "../match/keys.js";
import { bringChoicesIntoSight, drawMatch } from "../match/layout.js";
import { lobby } from "../match/lobby.js";
import { notices } from "../match/notices.js";
import { outcomeDock, showOutcome } from "../match/outcome.js";
import { Presenter } from "../match/presenter.js";
import { waitsFor } from "../match/screen.js";
import { Session } from "../match/session.js";
import { matchBar } from "../match/tools.js";
import { api } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { routes, showAddress } from "../routes.js";
import { allowDragging } from "../scene/drag.js";
import { words } from "../text/words.js";
import { confirmDialog, redrawDialog } from "../ui/dialog.js";
import { announce } from "../ui/messages.js";
import { settle } from "../ui/slips.js";

/** @type {Page} A match with the seats that this browser holds. It is also the invitation. */
export const matchPage = (root, [id, invitation], signal) => new LiveMatch(root, id, signal, { invitation }).open();

/** @type {Page} A match as a spectator sees it, even in a browser that holds a seat. */
export const watchPage = (root, [id], signal) => new LiveMatch(root, id, signal).open();

/** A match as it happens, from the lobby to the winner's dialog. */
class LiveMatch {
  /** @type {Game[]} */
  #games = [];
  /** @type {Stage | undefined} */
  #stage;
  #busy = false;
  #outcomeShown = false;
  #root;
  #id;
  #signal;
  #guest;
  #session;
  #presenter;
  #keys;

  /**
   * @param {HTMLElement} root
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {{invitation?: string}} [player] missing for somebody who only watches
   */
  constructor(root, id, signal, player) {
    this.#root = root;
    this.#id = id;
    this.#signal = signal;

    this.#session = new Session(
      id,
      { show: (match) => this.#arrive(match), connectionChanged: () => this.#draw() },
      signal,
    );
    this.#guest = player && new Guest(player.invitation, this.#session, () => this.#draw(), signal);
    this.#presenter = new Presenter(root, (match) => this.#present(match));
    allowDragging(root, signal);
    this.#keys = new Keys(root, () => this.#stage?.choice.cancel(), signal);
  }

  async open() {
    this.#games = await api.games();
    await this.#session.sit(this.#guest ? keyring.tokens(this.#id) : []);
    if (this.#signal.aborted) return;
    this.#session.follow();
    // Another tab may take a seat, or open the link to one.
    if (this.#guest)
      addEventListener("storage", ({ key }) => key?.endsWith(this.#id) && this.#session.sit(keyring.tokens(this.#id)), {
        signal: this.#signal,
      });
  }

  /** @param {Match} match */
  async #arrive(match) {
    startClock(match);
    await this.#presenter.show(match);
    if (match.outcome && !this.#outcomeShown && !this.#signal.aborted) {
      this.#outcomeShown = true;
      this.#showOutcome(match);
    }
  }

  /** @param {Match} match */
  #showOutcome(match) {
    showOutcome(() => this.#stage?.match ?? match, this.#session);
  }

  /** @param {Match} match */
  #present(match) {
    /** @param {string} move */
    const play = (move) => {
      const send = () => this.#whileBusy(() => this.#session.play(match, move));
      return match.confirm.includes(move) ? confirmDialog(match.labels[move], words.areYouSure, send) : send();
    };
    const before = this.#stage;
    const changed = () => {
      this.#draw();
      // A piece and then its square may be chosen quickly, since no button changes under the hand.
      if (!this.#root.querySelector(".piece.chosen")) settle();
    };
    this.#stage = { match, choice: before?.choice.follows(match) ? before.choice : new Choice(match, play, changed) };
    this.#draw();
    if (before) this.#tellOfChange(before.match, match);
    const awaited = this.#session.awaited(match);
    if (awaited) announce([words.passTo(awaited)]);
    // A host who shares the address bar is then sharing the invitation.
    if (this.#session.seats.size) showAddress(routes.match(this.#id, match.invitation));
  }

  /** @type {(before: Match, after: Match) => void} */
  #tellOfChange(before, after) {
    const { here } = this.#session;
    if (meaning(before) !== meaning(after)) settle();
    if (waitsFor(after, here) && !waitsFor(before, here)) callPlayer(this.#id, this.#game(after)?.name ?? after.game);
    tellOfChat(before, after, here);
  }

  /** @param {Match} match */
  #game(match) {
    return this.#games.find((each) => each.id === match.game);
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

  #draw() {
    if (!this.#stage || this.#signal.aborted) return;
    const { match } = this.#stage;
    const game = this.#game(match);
    const session = this.#session;
    const redraw = () => this.#draw();
    const awaited = this.#session.awaited(match);
    const bar = html`${matchBar(game, match, this.#session)}
      <div role="status">${this.#session.online ? nothing : html`<p class="offline">${words.reconnecting}</p>`}</div>`;
    document.title = `${waitsFor(match, session.here) ? `● ${words.yourTurn} · ` : ""}${game?.name ?? match.game} · Parlour`;
    this.#guest?.follow(match);
    redrawDialog();
    if (match.status === "waiting") {
      render(
        html`${bar}${lobby(game, match, { session, guest: this.#guest, chat: chat(match, session, redraw) })}`,
        this.#root,
      );
      return;
    }
    drawMatch(this.#root, this.#stage, {
      bar,
      busy: this.#busy,
      chat: chat(match, session, redraw),
      earlier: session.history.hasEarlier(match) ? () => session.showEarlier() : undefined,
      dock:
        match.status === "over"
          ? outcomeDock(match, session, () => this.#showOutcome(match))
          : html`${notices(match, session, redraw)}${decisionDock(this.#stage, session.seats.size ? "" : words.watching, redraw)}`,
      overlay: awaited
        ? handOver(match, awaited, () => this.#whileBusy(() => this.#session.handOver(awaited)))
        : nothing,
    });
    if (!this.#busy) bringChoicesIntoSight(this.#root);
    this.#keys.settle();
  }
}

/** @type {(match: Match) => string} Changes whenever a control may have come to mean something else. */
const meaning = ({ decision, legal, you, acting, proposal, players }) =>
  JSON.stringify([decision, legal, you, you ? [] : acting, proposal?.id, players]);
