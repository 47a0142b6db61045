/** @import { Game, Match } from "../net/types.js" */
/** @import { Page } from "../routes.js" */
/** @import { Stage } from "../scene/types.js" */
import { html, nothing } from "../lit.js";
import { Alerts, callPlayer } from "../match/alerts.js";
import { matchBar } from "../match/bar.js";
import { Chat } from "../match/chat.js";
import { startClock } from "../match/countdown.js";
import { decisionDock } from "../match/dock.js";
import { Guest } from "../match/guest.js";
import { handOver, sendingCover, visits } from "../match/hand-over.js";
import { lobby } from "../match/lobby.js";
import { notices } from "../match/notices.js";
import { outcomeDock, showOutcome } from "../match/outcome.js";
import { Recap } from "../match/recap.js";
import { Rematch } from "../match/rematch.js";
import { waitsFor } from "../match/seats.js";
import { Session } from "../match/session.js";
import { MatchView } from "../match/view.js";
import { api } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { routes, showAddress, showTitle } from "../routes.js";
import { words } from "../text/words.js";
import { redrawDialog } from "../ui/dialog.js";
import { announce } from "../ui/messages.js";

/** @type {Page} A match with the seats that this browser holds. It is also the invitation. */
export const matchPage = (root, [id, invitation], signal) => new LiveMatch(root, id, signal, { invitation }).open();

/** @type {Page} A match as a spectator sees it, even in a browser that holds a seat. */
export const watchPage = (root, [id], signal) => new LiveMatch(root, id, signal).open();

/** A match as it happens, from the waiting room to the winner's dialog. */
class LiveMatch {
  /** @type {Game[]} */
  #games = [];
  /** @type {Match | undefined} Unlike the view's, it outlasts a change of viewer. */
  #match;
  #outcomeShown = false;
  #id;
  #signal;
  #session;
  #guest;
  #rematch;
  #chat;
  #alerts;
  #recap;
  #view;

  /**
   * @param {HTMLElement} root
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {{invitation?: string}} [player] missing for somebody who only watches
   */
  constructor(root, id, signal, player) {
    const redraw = () => {
      this.#view.draw();
      redrawDialog();
    };
    this.#id = id;
    this.#signal = signal;
    this.#session = new Session(id, { show: (match) => this.#arrive(match), connectionChanged: redraw }, signal);
    this.#guest = player && new Guest(id, player.invitation, this.#session, redraw, signal);
    this.#rematch = new Rematch(id, this.#session, redraw, signal);
    this.#chat = new Chat(id, this.#session, this.#rematch, redraw);
    this.#alerts = new Alerts(id, this.#session, signal);
    this.#recap = new Recap(id, () => this.#match && redraw(), signal);
    this.#view = new MatchView(
      root,
      {
        around: (stage) => this.#around(stage, redraw),
        play: (asked, move) => {
          this.#chat.markRead();
          this.#recap.dismiss();
          return this.#session.play(asked, move);
        },
        preview: (asked, move, dropped) => this.#session.preview(asked, move, dropped),
        showing: (match) => this.#showing(match),
      },
      signal,
    );
  }

  async open() {
    [this.#games] = await Promise.all([api.games(), this.#guest && this.#rematch.lookBack()]);
    await this.#session.sit(this.#guest ? keyring.tokens(this.#id) : []);
    if (this.#signal.aborted) return;
    this.#session.follow();
    // Another tab may take a seat, or open the link to one.
    if (this.#guest) keyring.onSaved(this.#id, (tokens) => this.#session.sit(tokens), this.#signal);
  }

  /** @param {Match} match */
  async #arrive(match) {
    startClock(match);
    if (this.#session.seats.size) this.#recap.follow(match);
    await this.#view.show(match);
    if (this.#signal.aborted) return;
    if (match.outcome && !this.#outcomeShown) {
      this.#outcomeShown = true;
      this.#showOutcome(match);
    }
    // The game's jar was missing, and has come back.
    if (!match.notice && !this.#game(match)) {
      this.#games = await api.games();
      this.#view.draw();
    }
  }

  /** @param {Match} match */
  #showOutcome(match) {
    showOutcome(() => this.#match ?? match, this.#rematch);
  }

  /** @param {Match} match */
  #showing(match) {
    const { here, secrecy } = this.#session;
    const before = this.#match;
    this.#match = match;
    if (before && waitsFor(match, here) && !waitsFor(before, here))
      callPlayer(match, this.#game(match)?.name ?? match.game);
    const awaited = secrecy.awaited(match);
    if (awaited) announce([words.passTo(awaited)]);
    this.#alerts.follow(match);
    this.#guest?.follow(match);
    this.#rematch.follow(match);
    redrawDialog();
    // A host who shares the address bar is then sharing the invitation.
    if (here.length) showAddress(routes.match(this.#id, match.invitation));
  }

  /** @param {Match} match */
  #game(match) {
    return this.#games.find((each) => each.id === match.game);
  }

  /** @type {(stage: Stage, redraw: () => void) => ReturnType<import("../match/view.js").Owner["around"]>} */
  #around(stage, redraw) {
    const { match } = stage;
    const [game, session, guest] = [this.#game(match), this.#session, this.#guest];
    const { online, unsent } = session.connection;
    const offline = unsent ? words.willSend : session.seats.size ? words.reconnecting : words.unreachable;
    const bar = html`${matchBar(game, match, session, guest?.invitation)}
      <div role="status">${online ? nothing : html`<p class="offline">${offline}</p>`}</div>`;
    const chat = this.#chat.draw(match);
    showTitle(waitsFor(match, session.here) ? `● ${words.yourTurn}` : "", game?.name ?? match.game);
    if (match.status === "waiting")
      return { page: html`${bar}${lobby(game, match, { session, guest, chat, previous: this.#rematch.previous[0] })}` };

    const awaited = session.secrecy.awaited(match);
    const offers = visits(match, session, (request) => this.#view.whileBusy(request));
    const news = html`${notices(match, session, this.#recap, redraw)}${offers}`;
    const changePick = () => this.#view.whileBusy(() => session.act(match.you ?? "", "change"));
    const remark = session.seats.size ? "" : guest?.lostSeat || words.watching;
    // Only a cover that was put up without the server has no prompt.
    const sending = unsent > 0 && match.prompt === null;
    const takeScreen = () => this.#view.whileBusy(() => session.handOver(match, awaited ?? ""));
    return {
      bar,
      chat,
      unread: this.#chat.unread,
      earlier: session.history.hasEarlier(match) ? () => session.showEarlier() : undefined,
      dock:
        match.status === "over"
          ? outcomeDock(match, this.#rematch, () => this.#showOutcome(match))
          : html`${awaited ? nothing : news}${decisionDock(stage, remark, redraw, changePick)}`,
      cover: !awaited ? undefined : sending ? sendingCover() : handOver(match, awaited, news, takeScreen),
    };
  }
}
