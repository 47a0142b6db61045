import { api, ApiError } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { reopenPage, routes, showAddress } from "../routes.js";
import { words } from "../text/words.js";
import { toast } from "../ui/messages.js";

/**
 * The link that brings seats to this device.
 * @type {import("../routes.js").Page}
 */
export async function seatPage(_, [id, ...tokens], signal) {
  showAddress(routes.match(id));
  // They are kept first, so that trying again after a failure needs no link.
  keyring.keep(id, tokens);
  await Promise.all(tokens.map((token) => api.glance(id, token)));
  if (!signal.aborted) reopenPage();
}

/**
 * The link that brings all of another device's matches.
 * @type {import("../routes.js").Page}
 */
export async function seatsPage(_, matches) {
  showAddress(routes.home);
  if (!matches.every((match) => /^[\w-]{22}(![\w.~-]{22,128})+$/.test(match)))
    throw new ApiError(400, words.damagedLink);
  matches.map((match) => match.split("!")).forEach(([id, ...tokens]) => keyring.keep(id, tokens));
  toast(words.matchesBrought(matches.length));
  reopenPage();
}
