/** @import { Match } from "../net/types.js" */
/** @import { Rematch } from "./rematch.js" */
/** @import { Session } from "./session.js" */
import { html, nothing } from "../lit.js";
import { keyring } from "../net/keyring.js";
import { colourOf } from "../scene/marks.js";
import { words } from "../text/words.js";
import { announce } from "../ui/messages.js";
import { countdown, seatClock } from "./countdown.js";
import { dueAmong, holdersOf } from "./seats.js";

/** What the seats say to each other. A match and its rematches have one chat. */
export class Chat {
  /** What another player last said, until somebody here moves or writes. */
  unread = "";
  /** @type {Map<string, number>} How many lines of each match have been told of. */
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
    const muted = Boolean(keyring.entry(this.#id)?.muted);
    matches.forEach((each) => this.#tellOfNewLines(each, muted));
    if (!match.chat || !(elsewhere || matches.some(({ chat }) => chat?.length))) return nothing;

    const lines = muted ? [] : matches.flatMap(({ chat }) => chat ?? []);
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
            ({ player, text }) =>
              html`<li data-colour=${colourOf(Math.max(0, match.players.indexOf(player)))}>
                <b>${player}</b> <bdi>${text}</bdi>
              </li>`,
          )}
        </ol>
      </div>
      ${muted ? nothing : this.#times(match)}
      <form class="field-row" ?hidden=${muted} @submit=${(/** @type {any} */ event) => this.#send(event)}>
        <input
          name="said"
          aria-label=${words.message}
          placeholder=${words.message}
          autocomplete="off"
          enterkeyhint="send"
        />
        <button class="button">${words.send}</button>
      </form>
    </section>`;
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

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async #send(event) {
    event.preventDefault();
    const field = event.target.said;
    const text = field.value;
    if (!text.trim()) return;
    field.value = "";
    this.markRead();
    // Once there is a rematch, the others are there.
    const there = this.#rematch.next?.you;
    try {
      await (there
        ? this.#rematch.act(there, "chat", { text })
        : this.#session.act(this.#session.speaker, "chat", { text }));
    } catch (error) {
      field.value ||= text;
      throw error;
    }
  }

  /** @type {(match: Match, muted: boolean) => void} */
  #tellOfNewLines({ id, chat, chatCount }, muted) {
    if (!chat || chatCount === undefined) return;
    const count = chatCount - (this.#counts.get(id) ?? chatCount);
    this.#counts.set(id, chatCount);
    if (count <= 0 || muted) return;
    const lines = chat
      .slice(-count)
      .filter(({ player }) => !this.#session.seats.has(player))
      .map(({ player, text }) => `${player}: ${text}`);
    announce(lines);
    this.unread = lines.at(-1) ?? this.unread;
  }
}
