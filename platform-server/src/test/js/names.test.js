import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./browser.js";

const { needsName, rimNames } = await client("scene/names.js");

const area = (name, x, y) => ({ name, form: "area", points: [[x, y]] });
const FOUR = [area("A1", 0, 0), area("B1", 1, 0), area("A2", 0, 1), area("B2", 1, 1)];

test("full rows and columns are named above and to the left", () => {
  assert.deepEqual(rimNames(FOUR), [
    { name: "A", x: 0, y: -0.9 },
    { name: "B", x: 1, y: -0.9 },
    { name: "1", x: -0.9, y: 0 },
    { name: "2", x: -0.9, y: 1 },
  ]);
});

test("a ragged or crooked map has no rim", () => {
  assert.deepEqual(rimNames(FOUR.slice(1)), []);
  assert.deepEqual(rimNames([...FOUR, area("A3", 5, 2), area("B3", 6, 2)]), []);
});

test("a place is not named twice, and edges and corners are not named", () => {
  assert.ok(needsName({ name: "F6", form: "area", label: "3" }));
  assert.ok(needsName({ name: "oslo", form: "dot" }));
  assert.ok(!needsName({ name: "peru", form: "area", label: "Peru" }));
  assert.ok(!needsName({ name: "A1-B1-A2", form: "dot" }));
  assert.ok(!needsName({ name: "r", form: "route" }));
});
