import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./browser.js";

const { standsOf } = await client("scene/stacks.js");

const ROOM = { width: 0.72, height: 0.72 };
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const disc = (fields) => ({ shape: "disc", owner: 0, ...fields });
const counts = (tokens) => standsOf(tokens, ROOM).map(({ count }) => count);

test("any number of tokens stay in their room, each in a place of its own", () => {
  for (const [shape, width] of Object.entries({ pawn: 0.68, disc: 0.76, block: 0.93 })) {
    for (let count = 2; count <= 20; count++) {
      const stands = standsOf(
        many(count, (owner) => ({ shape, owner })),
        ROOM,
      );
      assert.equal(new Set(stands.map(({ x, y }) => `${x} ${y}`)).size, count);
      for (const { x, y, size } of stands) {
        assert.ok(Math.max(Math.abs(x), Math.abs(y)) + (size * width) / 2 <= 0.3601, `${count} ${shape}s`);
      }
    }
  }
});

test("alike discs are a stack, whose top has the count and lies highest", () => {
  const stands = standsOf(
    many(15, () => disc()),
    ROOM,
  );

  assert.equal(stands.at(-1).count, 15);
  assert.ok(stands.slice(0, -1).every(({ count, x, y }) => count === 0 && x === 0 && y > stands.at(-1).y));
  assert.deepEqual(counts([disc(), disc(), disc({ owner: 1 })]), [0, 2, 1]);
});

test("a token is never buried with moves that the top lacks", () => {
  assert.deepEqual(counts([disc(), disc({ moves: ["a"] }), disc({ moves: ["a"] })]), [0, 0, 3]);
  assert.deepEqual(counts([disc({ moves: ["a"] }), disc({ moves: ["b"] }), disc()]), [1, 1, 1]);
});

test("a token with a point stands there, and pawns stand on a block", () => {
  const [block, pawn, placed] = standsOf([{ shape: "block" }, { shape: "pawn" }, disc({ x: 0.25, y: 1 })], ROOM);

  assert.deepEqual([block.x, block.y, pawn.x, pawn.y, placed.x, placed.y], [0, 0, 0, 0, -0.25, 0.5]);
});
