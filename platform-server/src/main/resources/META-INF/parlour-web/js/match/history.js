/** @import { Match, MatchEvent } from "../net/types.js" */

/** @typedef {{rewinds: number, from: number, to: number, events: Map<string, MatchEvent>}} Log All steps after `from`, up to `to`. */

/** @typedef {{step: number, line: number}} Position How far a log goes: its last step, and the table's last line. */

const FIRST_DEPTH = 120;

/** Nearly every match is then shown whole, and an endless one still does not freeze the page. */
const FURTHER = 3000;

/** The log of a match. The server sends only its last lines, and each viewer has a log of their own. */
export class History {
  /** @type {Map<string | null, Log>} */
  #logs = new Map();
  #depth = FIRST_DEPTH;

  /** @param {Match} match */
  hasEarlier(match) {
    return match.step >= this.#depth;
  }

  goFurtherBack() {
    this.#depth += FURTHER;
  }

  /**
   * @param {Match} match
   * @param {(since: number) => Promise<Match>} page the same viewer's
   * @returns {Promise<Match>} the match with its earlier events too
   */
  async complete(match, page) {
    if (match.status === "waiting" || match.notice) return match;
    const oldest = Math.max(-1, match.step - this.#depth);
    let log = this.#logs.get(match.you);
    if (!log || log.rewinds !== match.rewinds || oldest < log.from || oldest > log.to) {
      log = { rewinds: match.rewinds, from: oldest, to: oldest, events: new Map() };
    }
    const sentAfter = (match.events.find(({ line }) => !line)?.step ?? match.step) - 1;
    for (let since = log.to; since < sentAfter;) {
      const { events, more } = await page(since);
      add(log, events);
      since = more ? (events.at(-1)?.step ?? sentAfter) : sentAfter;
    }
    add(log, match.events);
    this.#logs.set(match.you, { ...log, to: Math.max(log.to, match.step) });
    const events = [...log.events.values()].filter(({ step }) => step > oldest && step <= match.step);
    return { ...match, events: events.sort((a, b) => a.step - b.step || (a.line ?? 0) - (b.line ?? 0)) };
  }
}

/** @type {(match: Match) => Position} */
export const endOfLog = ({ step, events }) => ({ step, line: Math.max(0, ...events.map(({ line }) => line ?? 0)) });

/** @type {(match: Match, position: Position) => string[]} */
export const linesAfter = ({ events }, position) =>
  events.filter(({ step, line }) => (line ? line > position.line : step > position.step)).map(({ text }) => text);

/**
 * Pages overlap, so each line gets a key: its own number, or its place in its step.
 * @type {(log: Log, events: MatchEvent[]) => void}
 */
function add(log, events) {
  for (const [step, lines] of Map.groupBy(events, (event) => event.step)) {
    lines.forEach((event, index) => log.events.set(event.line ? `${event.line}` : `${step}.${index}`, event));
  }
}
