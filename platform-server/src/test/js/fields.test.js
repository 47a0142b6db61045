import assert from "node:assert/strict";
import { test } from "node:test";
import { client, match } from "./browser.js";

const { Choice } = await client("match/choice.js");
const { listed, range, readNumber } = await client("match/numbers.js");

const clue = {
  groups: [
    { kind: "text", word: "clue", least: 1, most: 4 },
    { kind: "number", word: "", least: 1, most: 9 },
  ],
};
const asked = (fields) => new Choice(match({ you: "Ann", decision: "1", compounds: [clue], ...fields }));

test("a number is read as people type it, and nothing else is", () => {
  assert.deepEqual(
    ["１５００", " 1,500 ", "1，500", "1 500", "−3", "007"].map(readNumber),
    [1500, 1500, 1500, 1500, -3, 7],
  );
  assert.deepEqual(["", "1,5", "1.5", "1e3", "0x10", "12a"].map(readNumber), Array(6).fill(NaN));
});

test("steps stop at the ends, and leave out numbers that are not listed", () => {
  const [bids, tens] = [range(1, 2000), listed([30, 10, 20, 100])];

  assert.deepEqual(
    [bids.step(1, -1), bids.step(5, 10), bids.step(9999, -1), bids.step(5, Infinity)],
    [1, 15, 2000, 2000],
  );
  assert.deepEqual(
    [tens.step(30, 1), tens.step(25, -1), tens.step(10, 10), tens.step(30, -Infinity)],
    [100, 20, 100, 10],
  );
});

test("a text keeps its case, and its limit counts an emoji once", () => {
  const picks = asked().newPicks(clue);
  assert.equal(picks.isComplete, false);

  picks.enter(0, " Éa🦊𠮷 ");
  picks.enter(1, "２");
  assert.deepEqual([picks.text, picks.isComplete], ["clue Éa🦊𠮷 2", true]);
  picks.enter(0, "abcde");

  assert.equal(picks.isComplete, false);
});

test("what was typed outlasts the decision, and a time without its form, but goes to no other player", () => {
  const first = asked();
  (first.picks = first.newPicks(clue)).enter(0, "Owl");
  const [again, between, later, other] = [{}, { compounds: [] }, {}, { you: "Bob" }].map(asked);

  again.inherit(first);
  between.inherit(again);
  later.inherit(between);
  other.inherit(later);

  assert.deepEqual(
    [again.picks.text, between.picks, later.newPicks(clue).text, other.newPicks(clue).text],
    ["clue Owl 1", undefined, "clue Owl 1", "clue 1"],
  );
});

test("the listed moves that a form of fields builds get no buttons", () => {
  assert.deepEqual(asked({ legal: ["clue owl 1", "clue a b 2", "clue none", "pass"] }).loose, ["clue none", "pass"]);
});
