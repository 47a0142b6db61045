import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./browser.js";

const { botsAgainst } = await client("setup/bots.js");

const game = { bots: ["random", "mcts", "easy", "normal", "hard"] };

test("trying a match again keeps each bot's kind, and gives a person's seat to the usual bot", () => {
  const record = { players: ["Ann", "Bob", "Bot 1", "Bot 2"], bots: { "Bot 1": "easy", "Bot 2": "mcts:500" } };

  assert.deepEqual(botsAgainst(game, record, "Ann"), { Bob: "normal", "Bot 1": "easy", "Bot 2": "mcts:500" });
  assert.deepEqual(botsAgainst(game, record, "Bot 1"), { Ann: "normal", Bob: "normal", "Bot 2": "mcts:500" });
  assert.deepEqual(botsAgainst(game, { players: ["Ann", "Bob"] }, "Ann"), { Bob: "normal" });
});

test("the usual bot stands in for a kind that the server does not have", () => {
  const record = { players: ["Ann", "Bot 1"], bots: { "Bot 1": "stockfish:3" } };

  assert.deepEqual(botsAgainst(game, record, "Ann"), { "Bot 1": "normal" });
});
