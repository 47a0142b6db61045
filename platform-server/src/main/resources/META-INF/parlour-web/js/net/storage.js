// What this browser remembers. If its settings forbid storage, that lasts as long as the tab.

const PREFIX = "parlour.";

/** @type {Map<string, string>} What the browser refused to store. */
const unsaved = new Map();

/** Some settings forbid even looking at it. */
function local() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export const storage = {
  /** @type {(key: string) => any} */
  get: (key) => JSON.parse(unsaved.get(key) ?? local()?.getItem(PREFIX + key) ?? "null") ?? undefined,

  /** @type {(key: string, value: unknown) => boolean} Says whether the value will outlast the tab. */
  set(key, value) {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, JSON.stringify(value));
    }
    return !unsaved.has(key);
  },

  /** @param {string} key */
  remove(key) {
    unsaved.delete(key);
    local()?.removeItem(PREFIX + key);
  },

  keys() {
    const stored = Object.keys(local() ?? {}).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
  },
};
