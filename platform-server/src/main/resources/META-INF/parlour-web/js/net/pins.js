// The pins that this browser gives to new seats, one for each name.
import { storage } from "./storage.js";

/** @type {(name: string) => string} */
const keyOf = (name) => `pin.${name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ")}`;

export const pins = {
  /** Whether the player has been asked for one, which happens only once. */
  get asked() {
    return Boolean(storage.get("pinAsked"));
  },

  /** @type {(name: string) => string | undefined} */
  of: (name) => storage.get(keyOf(name)),

  /** @type {(name: string, pin: string | undefined) => void} With none, they have skipped it. */
  keep(name, pin) {
    storage.set("pinAsked", true);
    if (pin) storage.set(keyOf(name), pin);
  },
};
