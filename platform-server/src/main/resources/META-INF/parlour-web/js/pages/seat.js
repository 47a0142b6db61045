import { api } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { routes, showAddress } from "../routes.js";

/**
 * The link that brings seats to this device.
 * @type {import("../routes.js").Page}
 */
export async function seatPage(_, [id, ...tokens], signal) {
  showAddress(routes.match(id));
  // They are kept first, so that trying again after a failure needs no link.
  keyring.keep(id, tokens);
  await Promise.all(tokens.map((token) => api.glance(id, token)));
  if (!signal.aborted) dispatchEvent(new Event("hashchange"));
}
