// Calls a player who has looked away, in the ways that they have asked for.

/** @import { Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
import { html, live } from "../lit.js";
import { api } from "../net/api.js";
import {
  canNotify,
  clearNotice,
  followAllByPush,
  followByPush,
  showNotice,
  stopPush,
  wantsNotices,
} from "../net/push.js";
import { storage } from "../net/storage.js";
import { words } from "../text/words.js";
import { toast } from "../ui/messages.js";
import { waitsForOthers } from "./seats.js";

const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.15;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers start sound only during a click or a key. */
function wakeAudio() {
  if (storage.get("sound")) (audio ??= new AudioContext()).resume();
}

addEventListener("click", wakeAudio);

function chime() {
  CHIME_HERTZ.forEach((frequency, index) => {
    if (!audio) return;
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * NOTE_SECONDS);
  });
}

/** @type {(match: Match, game: string) => void} */
export function callPlayer({ id, decision, version }, game) {
  if (storage.get("sound")) chime();
  if (!document.hasFocus())
    showNotice({ match: id, key: `turn ${decision ?? version}`, title: game, body: words.yourTurn });
}

/** Keeps the server told whether a match is in sight, and closes its notification once that is not needed. */
export class Alerts {
  #subscribed = "";
  #id;
  #session;

  /**
   * @param {string} id
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(id, session, signal) {
    this.#id = id;
    this.#session = session;
    const lookAway = () =>
      wantsNotices() && Promise.allSettled([...session.seats.values()].map((token) => api.away(id, token)));
    document.addEventListener("visibilitychange", () => document.hidden && lookAway(), { signal });
    signal.addEventListener("abort", lookAway);
    addEventListener("focus", () => clearNotice(id), { signal });
  }

  /** @param {Match} match */
  follow(match) {
    const tokens = [...this.#session.seats.values()];
    if (tokens.join() !== this.#subscribed) followByPush(this.#id, tokens, !document.hidden);
    this.#subscribed = tokens.join();
    const answered = tokens.length && waitsForOthers(match, this.#session.here);
    if (document.hasFocus() || answered) clearNotice(this.#id);
  }
}

/** @param {Event & {target: HTMLInputElement}} event */
function chooseSound({ target }) {
  storage.set("sound", target.checked);
  wakeAudio();
  if (target.checked) chime();
}

/** @type {(wanted: boolean) => Promise<boolean>} Says whether they are on now. Browsers ask only during a click. */
export async function chooseNotices(wanted) {
  const on = wanted && (await Notification.requestPermission()) === "granted";
  storage.set("notify", on);
  if (wanted && !on) toast(words.notificationsBlocked);
  if (on) followAllByPush().then((followed) => followed || toast(words.noticesWhileOpen));
  else stopPush();
  return on;
}

/** @param {Event & {target: HTMLInputElement}} event */
async function chooseNotification({ target }) {
  target.checked = await chooseNotices(target.checked);
}

/** @type {(key: string, label: string, change: (event: any) => unknown) => import("../lit.js").Markup} */
const choice = (key, label, change) =>
  html`<label class="check"
    ><input type="checkbox" name=${key} .checked=${live(Boolean(storage.get(key)))} @change=${change} />${label}</label
  >`;

export const alertChoices = () =>
  html`<fieldset>
    <legend>${words.whenMyTurn}</legend>
    ${choice("sound", words.playSound, chooseSound)}
    ${canNotify() ? choice("notify", words.notify, chooseNotification) : html`<p class="aside">${isSecureContext ? words.installForNotices : words.noticesNeedHttps}</p>`}
  </fieldset>`;
