/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Rematch } from "./rematch.js" */
/** @import { Session } from "./session.js" */
import { html, live, nothing } from "../lit.js";
import { keyring } from "../net/keyring.js";
import { colourOf } from "../scene/marks.js";
import { colourSeat } from "../setup/teams.js";
import { words } from "../text/words.js";
import { withForm } from "../ui/forms.js";
import { announce } from "../ui/messages.js";
import { countdown, seatClock } from "./countdown.js";
import { dueAmong, holdersOf, teamOf } from "./seats.js";

/** What the seats say to each other. A match and its rematches have one chat. */
export class Chat {
  /** What another player last said, until somebody here moves or writes. */
  unread = "";
  /** @type {Map<string, number>} How many lines of each match have been announced. */
  #counts = new Map();
  #id;
  #session;
  #rematch;
  #changed;

  /**
   * @param {string} id
   * @param {Session} session
   * @param {Rematch} rematch
   * @param {() => void} changed
   */
  constructor(id, session, rematch, changed) {
    this.#id = id;
    this.#session = session;
    this.#rematch = rematch;
    this.#changed = changed;
  }

  markRead() {
    this.unread = "";
  }

  /**
   * Nothing, if there has been nobody elsewhere to talk to.
   * @param {Match} match
   */
  draw(match) {
    const { seats } = this.#session;
    const { previous, next } = this.#rematch;
    const elsewhere = holdersOf(match).some((name) => !seats.has(name));
    const matches = [...previous.toReversed(), match, ...(next ? [next] : [])];
    const { muted = false, toTeam } = keyring.entry(this.#id) ?? {};
    matches.forEach((each) => this.#announceNewLines(each, muted));
    if (!match.chat || !(elsewhere || matches.some(({ chat }) => chat?.length))) return nothing;

    const lines = muted ? [] : matches.flatMap((each) => this.#lines(each, each === match));
    // Once there is a rematch, new lines go to its chat.
    const there = next?.you ? next : match;
    const speaker = next?.you ?? this.#session.speaker;
    const team = there.teamChat && this.#showsTeam(there, there === match) ? teamOf(there, speaker) : undefined;
    const mates = team?.seats.map((seat) => there.players[seat]);
    const readers = team && toTeam ? holdersOf(there).filter((name) => mates?.includes(name)) : undefined;
    const label = !there.teamChat ? words.message : readers ? words.messageToTeam : words.messageToAll;
    /** @param {string} player */
    const colour = (player) => colourOf(colourSeat(Math.max(0, match.players.indexOf(player)), match.teams.length));
    const toggle = () => {
      keyring.note(this.#id, { muted: !muted });
      this.markRead();
      this.#changed();
    };
    return html`<section class="chat sheet">
      <h2>${words.chat}</h2>
      <button class="button quiet" @click=${toggle}>${muted ? words.unmute : words.mute}</button>
      <div class="said" tabindex="0" role="group" aria-label=${words.chat} ?hidden=${!lines.length}>
        <ol>
          ${lines.map(
            ({ player, text, team }) =>
              html`<li class=${team ? "to-team" : ""} data-colour=${colour(player)}>
                <b>${player}</b> ${team ? html`<small>${words.toTeam}</small>` : nothing} <bdi>${text}</bdi>
              </li>`,
          )}
        </ol>
      </div>
      ${muted ? nothing : this.#times(match)}
      <form class="field-row" ?hidden=${muted} @submit=${withForm((form) => this.#send(form.said, Boolean(readers)))}>
        ${team ? this.#audience(speaker, team.name, colour(speaker), readers) : nothing}
        <input name="said" aria-label=${label} placeholder=${label} autocomplete="off" enterkeyhint="send" />
        <button class="button">${words.send}</button>
      </form>
    </section>`;
  }

  /**
   * The choice of who reads the next line, and who that is.
   * @type {(speaker: string, team: string, colour: string, readers?: string[]) => Markup}
   */
  #audience(speaker, team, colour, readers) {
    /** @type {(label: string, toTeam: boolean) => Markup} */
    const choice = (label, toTeam) =>
      html`<label
        ><input
          type="radio"
          name="audience"
          .checked=${live(toTeam === Boolean(readers))}
          @change=${() => {
            keyring.note(this.#id, { toTeam });
            this.#changed();
          }}
        />${label}</label
      >`;
    return html`<div class="audience" role="radiogroup" aria-label=${words.whoReads} data-colour=${colour}>
      ${choice(words.everyone, false)}${choice(team, true)}
      <small>${readers ? words.onlyRead(readers.filter((name) => name !== speaker)) : words.allRead}</small>
    </div>`;
  }

  /**
   * A screen that rivals share shows a team's lines only while one player has it to themselves.
   * @type {(match: Match, onScreen: boolean) => boolean}
   */
  #showsTeam(match, onScreen) {
    const { here, secrecy } = this.#session;
    const teams = new Set([...here, match.you ?? here[0]].map((name) => teamOf(match, name) ?? name));
    return (
      teams.size === 1 || (onScreen && match.you !== null && match.status === "playing" && secrecy.isShared(match))
    );
  }

  /** @type {(match: Match, onScreen: boolean) => NonNullable<Match["chat"]>} */
  #lines(match, onScreen) {
    const showsTeam = this.#showsTeam(match, onScreen);
    return (match.chat ?? []).filter(({ team }) => showsTeam || !team);
  }

  /**
   * On a phone the table is out of sight while one types, so the clocks and the turn are here too.
   * @param {Match} match
   */
  #times(match) {
    if (match.status !== "playing") return nothing;
    return html`<p class="times" aria-hidden="true">
      ${match.seats.map(({ name, clock }, seat) => (clock ? html`<span><i>${name}</i>${seatClock(match, seat)}</span>` : nothing))}
      ${dueAmong(match, this.#session.here).length ? html`<b>${words.yourTurn}</b>${countdown(match)}` : nothing}
    </p>`;
  }

  /** @type {(field: HTMLInputElement, team: boolean) => Promise<void>} */
  async #send(field, team) {
    const text = field.value;
    if (!text.trim()) return;
    field.value = "";
    this.markRead();
    const there = this.#rematch.next?.you;
    try {
      await (there
        ? this.#rematch.act(there, "chat", { text, team })
        : this.#session.act(this.#session.speaker, "chat", { text, team }));
    } catch (error) {
      field.value ||= text;
      throw error;
    }
  }

  /** @type {(match: Match, muted: boolean) => void} */
  #announceNewLines(match, muted) {
    if (!match.chat || match.chatCount === undefined) return;
    // The unread line stays when the screen is passed on, so it must be one that everybody here may read.
    const chat = this.#lines(match, false);
    const total = match.chatCount - (match.chat.length - chat.length);
    const count = total - (this.#counts.get(match.id) ?? total);
    this.#counts.set(match.id, total);
    if (count <= 0 || muted) return;
    const lines = chat
      .slice(-count)
      .filter(({ player }) => !this.#session.seats.has(player))
      .map(({ player, text, team }) => `${player}${team ? ` (${words.toTeam})` : ""}: ${text}`);
    announce(lines);
    this.unread = lines.at(-1) ?? this.unread;
  }
}
