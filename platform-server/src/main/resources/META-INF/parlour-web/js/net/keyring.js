// The matches that this browser has a part in, with the tokens of its seats. It stands in for an account.

import { words } from "../text/words.js";
import { toast } from "../ui/messages.js";
import { storage } from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string[]} tokens
 * @property {number} opened
 * @property {boolean} [over]
 * @property {boolean} [linkOffered] whether the player has answered the offer of a link to their seat
 */

// One key for each match, so that tabs do not overwrite each other's.
const PREFIX = "match.";

/** @type {(id: string, change: Partial<Entry>) => void} */
function save(id, change) {
  const entry = { id, tokens: [], opened: Date.now(), ...keyring.entry(id), ...change };
  if (!storage.set(PREFIX + id, entry) && change.tokens) toast(words.cannotStore);
}

export const keyring = {
  /** @type {(id: string) => Entry | undefined} */
  entry: (id) => storage.get(PREFIX + id),

  /** @type {(id: string) => string[]} */
  tokens: (id) => keyring.entry(id)?.tokens ?? [],

  /** @type {(id: string, tokens: string[]) => void} */
  keep: (id, tokens) => save(id, { tokens: [...new Set([...keyring.tokens(id), ...tokens])] }),

  /** @type {(id: string, change: Partial<Entry>) => void} Does nothing for a match that is not kept. */
  note: (id, change) => keyring.entry(id) && save(id, change),

  /** @type {(id: string, token: string) => void} */
  drop(id, token) {
    const tokens = keyring.tokens(id).filter((each) => each !== token);
    if (tokens.length) save(id, { tokens });
    else keyring.forget(id);
  },

  /** @type {(id: string) => void} */
  forget: (id) => storage.remove(PREFIX + id),

  /** @type {() => Entry[]} The newest first. */
  entries: () =>
    storage
      .keys()
      .filter((key) => key.startsWith(PREFIX))
      .map(storage.get)
      .sort((a, b) => b.opened - a.opened),
};
