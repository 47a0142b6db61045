// Addresses of pages. None holds a token, so any of them may be shared.

/** @import { Created } from "./net/types.js" */
import { keyring } from "./net/keyring.js";

/**
 * A page draws itself in `root`, and stops whatever it started when `signal` aborts.
 * @typedef {(root: HTMLElement, id: string, signal: AbortSignal) => Promise<void>} Page
 */

/** @type {(page: string) => (id: string) => string} */
const route = (page) => (id) => `#/${page}/${encodeURIComponent(id)}`;

export const routes = {
  home: "#/",
  game: route("game"),
  match: route("match"),
  watch: route("watch"),
  replay: route("replay"),
};

/**
 * Keeps the seats of a match that has just been made, and goes there.
 * @param {Created} created
 */
export function enter(created) {
  keyring.keep(created);
  location.hash = routes.match(created.id);
}
