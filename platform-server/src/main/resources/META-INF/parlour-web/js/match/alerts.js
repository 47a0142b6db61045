// Calls a player who has looked away, in the ways that they have asked for.

import { html, live, nothing } from "../lit.js";
import { storage } from "../net/storage.js";
import { words } from "../text/words.js";
import { toast } from "../ui/messages.js";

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

/** @type {(id: string, game: string) => void} */
export function callPlayer(id, game) {
  if (storage.get("sound")) chime();
  if (!storage.get("notify") || document.hasFocus()) return;
  try {
    new Notification(words.yourTurn, { body: game, tag: id, icon: "logo.svg" }).onclick = () => focus();
  } catch {
    // Chrome on Android shows them only from a service worker.
  }
}

/** @param {Event & {target: HTMLInputElement}} event */
function chooseSound({ target }) {
  storage.set("sound", target.checked);
  wakeAudio();
  if (target.checked) chime();
}

/** @param {Event & {target: HTMLInputElement}} event */
async function chooseNotification({ target }) {
  if (target.checked && (await Notification.requestPermission()) !== "granted") {
    target.checked = false;
    toast(words.notificationsBlocked);
  }
  storage.set("notify", target.checked);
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
    ${isSecureContext && "Notification" in window ? choice("notify", words.notify, chooseNotification) : nothing}
  </fieldset>`;
