// Which kind of bot takes a seat.

/** @import { Game, Schemas } from "../net/types.js" */

/** It takes a seat unless another is chosen, and plays every game. */
export const USUAL_BOT = "normal";

const LEVELS = ["easy", "normal", "hard"];
const FOR_EXPERIMENTS = ["random", "mcts", "quick", "cfr"];

/** @type {(game: Game) => string[]} The levels first, and then the plugins' bots. */
export const offeredBots = (game) =>
  [...new Set([...LEVELS, ...game.bots])].filter((bot) => !FOR_EXPERIMENTS.includes(bot));

/**
 * A bot for each of the record's other players. One that was a bot keeps its kind, if this server has that.
 * @type {(game: Game, record: Schemas["Record"], player: string) => Record<string, string>}
 */
export function botsAgainst(game, { players, bots = {} }, player) {
  // A kind may end in settings, as in "mcts:500".
  const installed = new Map(Object.entries(bots).filter(([, kind]) => game.bots.includes(kind.split(":")[0])));
  const others = players.filter((name) => name !== player);
  return Object.fromEntries(others.map((name) => [name, installed.get(name) ?? USUAL_BOT]));
}
