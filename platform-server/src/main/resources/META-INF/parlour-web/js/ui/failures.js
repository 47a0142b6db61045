// Whatever fails is told to the player from here. Catch an error only to say it in a better place.

import { ApiError } from "../net/api.js";
import { words } from "../text/words.js";
import { toast } from "./messages.js";

/**
 * What to tell the player. Only a refusal has words that are meant for them.
 * @param {unknown} error
 */
export const messageOf = (error) => (error instanceof ApiError ? error.message : words.pageFault);

export function showFailures() {
  addEventListener("unhandledrejection", (event) => {
    toast(messageOf(event.reason));
    // Anything else is a fault, and goes to the console too.
    if (event.reason instanceof ApiError) event.preventDefault();
  });
  addEventListener("error", ({ error }) => error && toast(messageOf(error)));
}
