/** @import { Match, MatchEvent } from "../net/types.js" */
import { api } from "../net/api.js";

const STEPS_KEPT = 120;

/** The log of a match. The server sends only its last lines, and each viewer has a log of their own. */
export class History {
  /** @type {Map<string | null, {step: number, events: MatchEvent[]}>} */
  #known = new Map();

  /**
   * @param {Match} match
   * @param {string} [token] the viewer's
   * @returns {Promise<Match>} the match with its earlier events too
   */
  async complete(match, token) {
    if (match.events.length === 0) return match;
    const known = this.#known.get(match.you) ?? { step: -1, events: [] };
    const [oldest, first] = [match.step - STEPS_KEPT, match.events[0].step];
    const earlier = [...known.events];
    for (let since = Math.max(known.step, oldest); since < first - 1;) {
      const page = await api.match(match.id, token, since);
      earlier.push(...page.events);
      since = page.more ? (page.events.at(-1)?.step ?? first) : first;
    }
    const events = [...earlier.filter(({ step }) => step > oldest && step < first), ...match.events];
    this.#known.set(match.you, { step: match.step, events });
    return { ...match, events };
  }
}
