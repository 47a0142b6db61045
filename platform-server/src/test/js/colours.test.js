import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./browser.js";

const { gameStyle, readableOn } = await client("scene/colours.js");

test("words on a game's colour are black or white, whichever has a contrast of at least 4.5", () => {
  // White has 4.54 on #767676 and 4.48 on #777777. Pure red and green look darker than they measure.
  assert.deepEqual(["#000000", "#0000ff", "#747474", "#9c2f3a"].map(readableOn), Array(4).fill("#fff"));
  assert.deepEqual(["#777777", "#ff0000", "#00aa00", "#ffe14d", "#ffffff"].map(readableOn), Array(5).fill("#000"));
});

test("the dark theme dims even a white table until white can be read on it", () => {
  const style = gameStyle({ game: "g", scene: { colours: { table: "#ffffff", accent: "#ffffff" } } });
  assert.match(style, /--baize:light-dark\(#ffffff, rgb\(84,84,84\)\)/);
  assert.match(style, /--on-table:light-dark\(#000, #fff\)/);
});
