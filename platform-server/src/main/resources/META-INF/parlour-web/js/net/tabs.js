/** A browser has six connections to a host for all its tabs, and moves need some of them. */
const STREAMING_TABS = 3;

/** Shares the browser's connections among its tabs: those used last may keep a stream open. */
export class Tabs {
  #channel = new BroadcastChannel("parlour.tabs");
  #id = Math.random();
  #usedAt = 0;
  /** @type {Set<number>} The tabs that have said, since the last count, that they were used later. */
  #newer = new Set();

  /**
   * @param {() => void} displaced is called when this tab must close its stream
   * @param {AbortSignal} signal
   */
  constructor(displaced, signal) {
    this.#channel.onmessage = ({ data }) => {
      if (data.usedAt <= this.#usedAt) return data.asks && this.#post(false);
      if (this.#newer.add(data.id).size >= STREAMING_TABS) displaced();
    };
    signal.addEventListener("abort", () => this.#channel.close());
  }

  /** Says that this tab is the one in use. */
  claim() {
    this.#usedAt = Date.now() + this.#id;
    this.#newer.clear();
    this.#post(false);
  }

  /** Says whether this tab may stream, and counts the others anew, so that one that has closed is forgotten. */
  count() {
    const may = this.#newer.size < STREAMING_TABS;
    this.#newer.clear();
    this.#post(true);
    return may;
  }

  /** @param {boolean} asks */
  #post(asks) {
    this.#channel.postMessage({ id: this.#id, usedAt: this.#usedAt, asks });
  }
}
