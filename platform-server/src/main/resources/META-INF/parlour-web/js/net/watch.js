/** @import { Update } from "./types.js" */
import { api } from "./api.js";
import { Tabs } from "./tabs.js";

const POLL_MILLIS = 1500;
/** A stream can die without a word, so a tab whose stream has had no event for so long asks too. */
const POLLS_BETWEEN_CHECKS = 10;
/** The server writes at least every 10 seconds, so a stream that is silent for longer than this is replaced. */
const SILENCE_MILLIS = 25_000;

/**
 * Tells when a match may have changed. The tabs used last listen to the server's stream, and the others poll.
 * @param {string} id
 * @param {string | undefined} token of the seat whose match the events are to carry
 * @param {(update?: Update) => void} changed is given the stream's event, if there was one
 * @param {AbortSignal} signal
 * @returns {(token: string | undefined) => void} changes the token. No event comes for the old one afterwards
 */
export function watch(id, token, changed, signal) {
  const tabs = new Tabs(disconnect, signal);
  let mayStream = true;
  /** @type {AbortController | undefined} */
  let stream;
  let polls = 0;
  let heardAt = 0;

  function disconnect() {
    stream?.abort();
    stream = undefined;
  }

  async function listen() {
    if (stream || !mayStream || signal.aborted) return;
    const mine = (stream = new AbortController());
    heardAt = Date.now();
    try {
      for await (const line of lines(await api.events(id, token, mine.signal))) {
        if (stream !== mine) return;
        heardAt = Date.now();
        if (!line.startsWith("data:")) continue;
        polls = 0;
        changed(JSON.parse(line.slice("data:".length)));
      }
    } catch {
      // The next poll finds out what is wrong, and connects again.
    }
    if (stream === mine) disconnect();
  }

  function claim() {
    mayStream = true;
    tabs.claim();
    listen();
  }

  const timer = setInterval(() => {
    if (Date.now() - heardAt > SILENCE_MILLIS) disconnect();
    if (!stream || ++polls % POLLS_BETWEEN_CHECKS === 0) changed();
    mayStream = tabs.count();
    listen();
  }, POLL_MILLIS);
  addEventListener("focus", claim, { signal });
  addEventListener("online", () => changed(), { signal });
  addEventListener("offline", disconnect, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    disconnect();
  });
  claim();

  return (next) => {
    if (next === token) return;
    token = next;
    disconnect();
    listen();
  };
}

/**
 * The whole lines of a stream, as they come. The server writes each event's data on one line.
 * @param {Response} response
 */
async function* lines({ ok, body }) {
  if (!ok || !body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const parts = (unfinished + chunk.value).split("\n");
    unfinished = parts.pop() ?? "";
    yield* parts;
  }
}
