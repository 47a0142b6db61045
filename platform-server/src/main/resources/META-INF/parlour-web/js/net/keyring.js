// The matches that this browser has a part in, with the tokens of its seats. It stands in for an account.

/** @import { Created } from "./types.js" */
import { words } from "../text/words.js";
import { toast } from "../ui/messages.js";

/** @typedef {{id: string, tokens: string[], opened: number}} Entry */

// One key for each match, so that tabs do not overwrite each other's.
const PREFIX = "parlour.match.";

/** @type {Map<string, Entry>} What the browser refused to store. */
const unsaved = new Map();

/** Storage, unless the browser's settings forbid even looking at it. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @type {(id: string) => Entry | undefined} */
const entry = (id) => unsaved.get(id) ?? JSON.parse(storage()?.getItem(PREFIX + id) ?? "null") ?? undefined;

/** @type {(id: string, tokens: string[]) => void} */
function save(id, tokens) {
  const saved = { id, tokens, opened: Date.now() };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(saved));
    unsaved.delete(id);
  } catch {
    unsaved.set(id, saved);
    toast(words.cannotStore);
  }
}

export const keyring = {
  /** @type {(id: string) => string[]} */
  tokens: (id) => entry(id)?.tokens ?? [],
  /** @type {(created: Created) => void} */
  keep: ({ id, seats }) => save(id, [...keyring.tokens(id), ...seats.flatMap((seat) => seat.token ?? [])]),
  /** @type {(id: string, token?: string) => void} */
  drop: (id, token) =>
    save(
      id,
      keyring.tokens(id).filter((each) => each !== token),
    ),

  /** @param {string} id */
  forget(id) {
    unsaved.delete(id);
    storage()?.removeItem(PREFIX + id);
  },

  /** The newest first. */
  entries() {
    const stored = Object.keys(storage() ?? {})
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...unsaved.keys()])]
      .flatMap((id) => entry(id) ?? [])
      .sort((a, b) => b.opened - a.opened);
  },
};
