/** @import { Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
import { html, nothing } from "../lit.js";
import { storage } from "../net/storage.js";
import { colourOf } from "../scene/marks.js";
import { words } from "../text/words.js";
import { announce, toast } from "../ui/messages.js";

const muted = () => Boolean(storage.get("muted"));

/**
 * The chat, if there is anybody elsewhere to talk to.
 * @param {Match} match
 * @param {Session} session
 * @param {() => void} redraw
 */
export function chat(match, session, redraw) {
  const elsewhere = match.seats.some(({ name, bot, state }) => name && (!bot || state) && !session.seats.has(name));
  if (!match.chat || !elsewhere) return nothing;

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function send(event) {
    event.preventDefault();
    const field = event.target.said;
    const text = field.value;
    if (!text.trim()) return;
    field.value = "";
    try {
      await session.act(session.speaker, "chat", { text });
    } catch (error) {
      field.value ||= text;
      throw error;
    }
  }

  function toggle() {
    storage.set("muted", !muted());
    redraw();
  }

  return html`<section class="chat sheet">
    <h2>${words.chat}</h2>
    <button class="button quiet" @click=${toggle}>${muted() ? words.unmute : words.mute}</button>
    <div class="said" tabindex="0" role="group" aria-label=${words.chat} ?hidden=${muted() || !match.chat.length}>
      <ol>
        ${
          muted()
            ? nothing
            : match.chat.map(
                ({ player, text }) =>
                  html`<li data-colour=${colourOf(Math.max(0, match.players.indexOf(player)))}>
                    <b>${player}</b> <bdi>${text}</bdi>
                  </li>`,
              )
        }
      </ol>
    </div>
    <form class="field-row" ?hidden=${muted()} @submit=${send}>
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
 * Tells of what others have just said, for a chat that is off the screen or cannot be seen.
 * @type {(before: Match, after: Match, here: string[]) => void}
 */
export function tellOfChat(before, after, here) {
  const count = (after.chatCount ?? 0) - (before.chatCount ?? Infinity);
  if (!after.chat || count <= 0 || muted()) return;
  const lines = after.chat
    .slice(-count)
    .filter(({ player }) => !here.includes(player))
    .map(({ player, text }) => `${player}: ${text}`);
  const top = document.querySelector(".chat")?.getBoundingClientRect().top ?? 0;
  if (lines.length && top > innerHeight - 100) toast(lines[lines.length - 1]);
  else announce(lines);
}
