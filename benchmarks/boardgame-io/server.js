// Tic-tac-toe on boardgame.io, with its default store in memory, for benchmarks/load to measure beside Parlour.
import { stdout } from "node:process";
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

/** @typedef {{ G: { cells: (string | null)[] }, playerID: string }} Position */

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));

const ticTacToe = {
  name: "tic-tac-toe",
  // Parlour's server has no undo either.
  disableUndo: true,
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /**
     * @param {Position} position
     * @param {number} cell
     */
    mark({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
      return undefined;
    },
  },
  /** @param {Position} position */
  endIf({ G: { cells } }) {
    const line = LINES.find(([a, b, c]) => cells[a] !== null && cells[a] === cells[b] && cells[a] === cells[c]);
    if (line) return { winner: cells[line[0]] };
    return cells.includes(null) ? undefined : { draw: true };
  },
};

// It hands "port" to Node's listen(), which is the only way to keep it on loopback.
const { appServer } = await Server({ games: [ticTacToe], origins: [] }).run({ port: { host: "127.0.0.1", port: 0 } });
stdout.write(`127.0.0.1:${appServer.address().port}\n`);
