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
 * @property {number} [ended] when it was first seen to be over
 * @property {"held" | "lost" | "left"} [seat] as the player last saw it: theirs, taken by a host, or given up
 * @property {boolean} [leaving] whether the seat is being given up just now
 * @property {string} [invitation] as last seen
 * @property {string} [previous] the id of the match that this is the rematch of
 * @property {boolean} [rematchKept] so that a rematch that is removed from the list stays removed
 * @property {boolean} [muted]
 * @property {boolean} [toTeam] whether chat goes to the team, so that a reload does not send a secret to everyone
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

  /** @type {(id: string, rematch: string, tokens: string[]) => void} */
  keepRematch(id, rematch, tokens) {
    keyring.keep(rematch, tokens);
    const { muted, toTeam } = keyring.entry(id) ?? {};
    keyring.note(rematch, { previous: id, seat: "held", muted, toTeam });
    keyring.note(id, { rematchKept: true });
  },

  /**
   * Notes that no token holds a seat any more, and says whether that is news. The tokens stay, since restoring a
   * backup can make them good again.
   * @param {string} id
   */
  noteSeatGone(id) {
    const entry = keyring.entry(id);
    if (entry?.seat === "held") save(id, { seat: entry.leaving ? "left" : "lost" });
    return entry?.seat === "held";
  },

  /** @type {(id: string, take: (tokens: string[]) => unknown, signal: AbortSignal) => void} When another tab has saved the match. */
  onSaved: (id, take, signal) =>
    addEventListener("storage", ({ key }) => key?.endsWith(PREFIX + id) && take(keyring.tokens(id)), { signal }),

  /** @type {(entry: Entry) => void} */
  restore: (entry) => save(entry.id, entry),

  /** @type {(id: string, change: Partial<Entry>) => void} Does nothing for a match that is not kept. */
  note: (id, change) => keyring.entry(id) && save(id, change),

  /** @type {(id: string, token: string) => void} */
  drop(id, token) {
    const tokens = keyring.tokens(id).filter((each) => each !== token);
    if (tokens.length || keyring.entry(id)?.invitation) save(id, { tokens });
    else keyring.forget(id);
  },

  /** @type {(id: string) => void} */
  forget: (id) => [PREFIX, "push.", "seen."].forEach((kind) => storage.remove(kind + id)),

  /** @type {() => Entry[]} */
  entries: () =>
    storage
      .keys()
      .filter((key) => key.startsWith(PREFIX))
      .map(storage.get),
};
