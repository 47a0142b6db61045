import assert from "node:assert/strict";
import { test } from "node:test";
import { client, match } from "./browser.js";

const { Choice } = await client("match/choice.js");

function choosing(...parts) {
  const played = [];
  const legal = ["hit Bob", "hit Cy", "rest", "place A1"];
  const asked = match({ decision: "1", legal, scene: { parts } });
  return {
    asked,
    played,
    choice: new Choice(
      asked,
      (move) => played.push(move),
      () => {},
    ),
  };
}

const [sword, bed, tile] = [{ moves: ["hit Bob", "hit Cy"] }, { moves: ["rest"] }, { moves: ["place A1"] }];
const bob = { seat: 1, cards: [], moves: ["hit Bob"] };
const hand = { kind: "hand", cards: [sword, bed, tile] };
const seating = { kind: "seating", panels: [bob] };

test("a target is offered only after a card, and under a finger the move is left to a button", () => {
  const { choice, played } = choosing(seating, hand);
  assert.equal(choice.stateOf(bob), "idle");

  choice.choose(sword);
  choice.choose(bob, true);

  assert.deepEqual([played, choice.loose], [[], ["hit Bob"]]);
});

test("a finger does not play a card by touching it, and another card starts again", () => {
  const { choice, played } = choosing(hand);

  choice.choose(bed, true);
  assert.deepEqual([played, choice.loose], [[], ["rest"]]);
  choice.choose(sword);

  assert.deepEqual(choice.moves, sword.moves);
});

test("a mouse or a key plays a card with one move, or a card's target, at once", () => {
  const { choice, played } = choosing(seating, hand);

  [bed, sword, bob].forEach((look) => choice.choose(look, false));

  assert.deepEqual(played, ["rest", "hit Bob"]);
});

test("a move on a board is played at once, from the hand too", () => {
  const { choice, played } = choosing({ kind: "grid", spots: [{ moves: ["place A1"] }] }, hand);

  choice.choose(tile);

  assert.deepEqual(played, ["place A1"]);
});

test("a half-made choice outlasts another seat's answer, but not a new question", () => {
  const { choice, asked } = choosing(hand);
  choice.choose(sword);

  assert.equal(choice.follows(structuredClone(asked)), true);
  assert.deepEqual(choice.moves, sword.moves);
  assert.equal(choice.follows({ ...asked, decision: "2" }), false);
});

const discard = (count) => [{ groups: [{ word: "discard", least: 1, most: 2, items: [{ text: "oil", count }] }] }];

test("of like cards, the one that was clicked is the one that is picked", () => {
  const cards = [{ moves: ["oil"] }, { moves: ["oil"] }, { moves: ["oil"] }];
  const { asked, choice } = choosing({ kind: "hand", cards });
  asked.compounds = discard(3);

  choice.choose(cards[2]);
  choice.choose(cards[0]);
  choice.choose(cards[2]);

  assert.deepEqual(
    cards.map((card) => choice.stateOf(card)),
    ["chosen", "lit", "lit"],
  );
});

test("a heap gives one at each click, and then takes them all back", () => {
  const heap = { moves: ["oil"] };
  const { asked, choice } = choosing({ kind: "hand", cards: [heap] });
  asked.compounds = discard(3);

  const texts = [1, 2, 3].map(() => (choice.choose(heap), choice.picks.text));

  assert.deepEqual(texts, ["discard oil", "discard oil oil", "discard"]);
});

test("a piece whose choice would play its move cannot be dragged", () => {
  const [runner, rook] = [
    { shape: "pawn", moves: ["rest"] },
    { shape: "disc", moves: ["place A1"] },
  ];
  const { choice } = choosing({ kind: "grid", spots: [{ tokens: [runner, rook] }, { moves: ["place A1"] }] });

  assert.deepEqual([choice.canDrag(runner), choice.canDrag(rook)], [false, true]);
});

test("elements pick the items of a compound move, and a second click puts one back", () => {
  const [road, oil, moreOil] = [{ form: "route", moves: ["AB"] }, { moves: ["oil"] }, { moves: ["oil"] }];
  const { asked, choice, played } = choosing(
    { kind: "map", places: [road] },
    { kind: "hand", cards: [oil, moreOil, bed] },
  );
  const group = (word, text, count) => ({ word, least: 1, most: 1, items: [{ text, count }] });
  asked.compounds = [{ groups: [group("light", "AB", 1), group("with", "oil", 2)] }];
  assert.equal(choice.stateOf(road), "lit");

  choice.choose(road);
  choice.choose(oil);
  assert.deepEqual([choice.picks.text, choice.picks.isComplete, played], ["light AB with oil", true, []]);
  assert.deepEqual(
    [road, oil, moreOil, bed].map((look) => choice.stateOf(look)),
    ["chosen", "chosen", "idle", "idle"],
  );
  choice.choose(oil);

  assert.deepEqual([choice.picks.text, choice.picks.isComplete], ["light AB with", false]);
});

test("a listed move that a compound move builds needs no button", () => {
  const items = ["a", "b"].map((text) => ({ text, count: 1 }));
  const compounds = [{ groups: [{ word: "drop", items, least: 1, most: 2 }] }];
  const legal = ["drop a", "drop a b", "drop all", "pass"];

  assert.deepEqual(new Choice(match({ decision: "1", legal, compounds })).loose, ["drop all", "pass"]);
});

test("a move out of turn that only a panel carries has a button too", () => {
  const asked = match({ decision: "1", legal: ["hit Bob"], scene: { parts: [seating] } });

  assert.deepEqual(new Choice(asked).loose, []);
  assert.deepEqual(new Choice({ ...asked, optional: true }).loose, ["hit Bob"]);
});
