import { urls } from "./api.js";

/** A browser has six connections to a host for all its tabs, and moves need some of them. */
const STREAMING_TABS = 3;
const POLL_MILLIS = 1500;
/** A stream can die without a word, so even a tab that has one asks now and then. */
const POLLS_BETWEEN_CHECKS = 10;

/**
 * Tells when a match may have changed. The tabs used last listen to the server's stream, and the others poll.
 * @param {string} id
 * @param {(version?: number) => void} changed is given the match's version, if that is known
 * @param {AbortSignal} signal
 */
export function watch(id, changed, signal) {
  const tab = Math.random();
  const tabs = new BroadcastChannel("parlour.streams");
  /** @type {Set<number>} */
  const newerTabs = new Set();
  /** @type {EventSource | undefined} */
  let stream;
  let polls = 0;

  function hangUp() {
    stream?.close();
    stream = undefined;
  }

  function listen() {
    if (stream || newerTabs.size >= STREAMING_TABS) return;
    stream = new EventSource(urls.events(id));
    stream.onmessage = (event) => changed(JSON.parse(event.data).version);
    // EventSource gives up for good after some errors, so the next poll makes a new one.
    stream.onerror = hangUp;
  }

  function claim() {
    newerTabs.clear();
    tabs.postMessage(tab);
    listen();
  }

  tabs.onmessage = (event) => {
    if (newerTabs.add(event.data).size >= STREAMING_TABS) hangUp();
  };
  const timer = setInterval(() => {
    if (!stream || ++polls % POLLS_BETWEEN_CHECKS === 0) changed();
    listen();
  }, POLL_MILLIS);
  addEventListener("focus", claim, { signal });
  addEventListener("online", () => changed(), { signal });
  addEventListener("offline", hangUp, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    hangUp();
    tabs.close();
  });
  claim();
}
