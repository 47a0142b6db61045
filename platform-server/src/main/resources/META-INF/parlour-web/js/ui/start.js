import { moveByArrows } from "../input/arrows.js";
import { followFocus } from "../input/focus.js";
import { followPointer } from "../input/pointer.js";
import { ignoreSlips } from "../input/slips.js";
import { language } from "../text/words.js";
import { showFailures } from "./failures.js";
import { showTooltips } from "./tooltip.js";

/** Starts what every page relies on, the playtest's too. */
export function startInterface() {
  document.documentElement.lang = language;
  followPointer();
  ignoreSlips();
  followFocus();
  moveByArrows();
  showTooltips();
  showFailures();
}
