// Addresses of pages. Only those of seats hold tokens, and they are never left in the address bar.

/** @import { Created } from "./net/types.js" */
import { keyring } from "./net/keyring.js";

/**
 * A page draws itself in `root`, and stops whatever it started when `signal` aborts. `parts` follow its name in the
 * address.
 * @typedef {(root: HTMLElement, parts: string[], signal: AbortSignal) => Promise<void>} Page
 */

/** @type {(page: string) => (...parts: (string | number | undefined)[]) => string} */
const route =
  (page) =>
  (...parts) =>
    ["#", page, ...parts.filter((part) => part !== undefined).map(encodeURIComponent)].join("/");

export const routes = {
  home: "#/",
  game: route("game"),
  /** The match's id, and perhaps the invitation. */
  match: route("match"),
  watch: route("watch"),
  /** The match's id, and perhaps a step and the word `review`. */
  replay: route("replay"),
  /** The match's id, and tokens. */
  seat: route("seat"),
  /** For each match, its id and tokens, joined by `!`. */
  seats: route("seats"),
};

/**
 * Changes the address bar, and not the page.
 * @param {string} address
 */
export function showAddress(address) {
  if (location.hash !== address) history.replaceState(null, "", address);
}

/** Opens the page that the address bar names, even if it is the one that is open. */
export const reopenPage = () => dispatchEvent(new Event("hashchange"));

/**
 * Names the tab.
 * @param {(string | undefined)[]} parts the most particular first. Empty ones are left out
 */
export function showTitle(...parts) {
  document.title = [...parts.filter(Boolean), "Parlour"].join(" · ");
}

/**
 * Keeps the seats of a match that has just been made, and goes there.
 * @param {Created} created
 */
export function enter({ id, seats, invitation }) {
  keyring.keep(
    id,
    seats.flatMap((seat) => seat.token ?? []),
  );
  // Somebody who only watches has no other way to the invitation.
  keyring.note(id, { invitation });
  location.hash = routes.match(id);
}
