import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./browser.js";

const { aside, centre, degrees, onCell } = await client("scene/geometry.js");

test("row 0 is at the bottom", () => {
  assert.deepEqual(centre({ rows: 3 }, [0, 0]), { x: 0.5, y: 2.5 });
  assert.equal(onCell({ rows: 3 }, [1, 2]), "--x:1;--y:0;");
});

test("a point moves aside at a right angle, and stays put beside a line of no length", () => {
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 4, y: 0 },
  ];

  assert.equal(degrees(from, aside(from, from, to, 2)), 90);
  assert.deepEqual(aside(to, from, from, 2), to);
});
