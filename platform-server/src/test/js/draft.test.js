import assert from "node:assert/strict";
import { test } from "node:test";
import { client, match } from "./browser.js";

const { Choice } = await client("match/choice.js");
const { Draft } = await client("match/draft.js");
const { ApiError } = await client("net/api.js");

const LAYS = ["lay A north", "lay A east", "lay A south", "lay B north", "lay B east", "lay C west"];

/** A tile is laid on a square, and then a road can be settled unless the tile faces south. */
function position(parts) {
  const legal = [LAYS, parts[0]?.endsWith("south") ? ["pass"] : ["settle", "pass"], ["confirm"]][parts.length];
  const spots = ["A", "B", "C"].map((at) => ({ at, moves: LAYS.filter((move) => move.includes(at)) }));
  const draft = { text: parts.join("; "), complete: false, parts: parts.map((text) => ({ text })), lines: [] };
  return match({
    decision: "1",
    legal,
    drafts: legal.filter((move) => move !== "confirm"),
    scene: {
      parts: [
        { kind: "grid", spots },
        { kind: "hand", cards: [{ id: "tile", moves: parts.length ? undefined : LAYS }] },
      ],
    },
    ...(parts.length && { draft }),
  });
}

function drafting(server = async (text) => position(text.split("; "))) {
  const [asked, played, completed] = [[], [], []];
  const draft = new Draft(position([]), {
    preview: (_, text) => (asked.push(text), server(text)),
    completed: (text) => completed.push(text),
    changed() {},
  });
  /** What is on the screen now. */
  function screen() {
    const [{ spots }, { cards }] = draft.match.scene.parts;
    const choice = new Choice(
      draft.match,
      (move) => played.push(move),
      () => {},
      draft,
    );
    return { choice, spots, tile: cards[0], click: (at) => choice.choose(spots["ABC".indexOf(at)]) };
  }
  return { draft, asked, played, completed, screen, text: () => draft.match.draft?.text };
}

test("a click on a square tries its first way, and further clicks go round the others", async () => {
  const { screen, text, played, draft } = drafting();
  const seen = [];

  for (let click = 0; click < 4; click++) seen.push((await screen().click("A"), text()));

  assert.deepEqual(seen, ["lay A north", "lay A east", "lay A south", "lay A north"]);
  assert.deepEqual([played, draft.nextWay], [[], "lay A east"]);
});

test("clicks that come before any answer all count, in their order", async () => {
  const { screen, text, draft } = drafting();
  const { click } = screen();

  await Promise.all([click("A"), click("A"), draft.turn(), click("C")]);

  assert.deepEqual([text(), draft.pending], ["lay C west", 0]);
  await Promise.all([click("B"), click("B")]);
  assert.equal(text(), "lay B east");
});

test("a tile that is tried elsewhere keeps its way, and the later parts while they are legal", async () => {
  const { screen, text, draft } = drafting();
  await screen().click("B");
  await draft.turn();
  await screen().choice.narrow(["settle"]);
  const { choice, spots } = screen();
  assert.deepEqual(
    spots.map((spot) => choice.stateOf(spot)),
    ["lit", "chosen", "lit"],
  );

  await screen().click("A");
  assert.equal(text(), "lay A east; settle");
  await draft.turn();

  assert.equal(text(), "lay A south");
});

test("a part with no other way is taken back by a click, but not by an impatient second one", async () => {
  const { screen, text } = drafting();
  const { click } = screen();

  await Promise.all([click("C"), click("C")]);
  assert.equal(text(), "lay C west");
  await screen().click("C");

  assert.equal(text(), undefined);
});

test("a card that is lifted waits for its square", async () => {
  const { screen, text, asked } = drafting();
  const { choice, tile, click } = screen();
  assert.equal(choice.canDrag(tile), true);

  choice.lift(tile);
  assert.deepEqual(asked, []);
  await click("B");

  assert.equal(text(), "lay B north");
});

test("Back and Cancel need no server, and an answer that comes after them is not shown", async () => {
  const { screen, text, draft, asked } = drafting();
  await screen().click("A");
  await screen().choice.narrow(["pass"]);

  draft.back();
  assert.deepEqual([text(), asked.length], ["lay A north", 2]);
  const late = draft.turn();
  await Promise.resolve();
  draft.cancel();
  await late;

  assert.deepEqual([text(), draft.pending], [undefined, 0]);
});

test("a draft outlasts chat and a rival's answer, which it then shows, but not its decision", async () => {
  const { screen, text, draft, asked } = drafting();
  await screen().click("A");

  assert.equal(draft.follows({ ...position([]), chat: ["hello"] }), true);
  assert.deepEqual([text(), draft.match.chat, asked.length], ["lay A north", ["hello"], 1]);
  assert.equal(draft.follows({ ...position([]), step: 1 }), true);
  await draft.turn();

  assert.deepEqual(asked, ["lay A north", "lay A north", "lay A east"]);
  assert.equal(draft.follows({ ...position([]), decision: "2" }), false);
});

test("a refusal leaves the draft as it was, and is told to nobody once the draft is dropped", async () => {
  const { screen, text, draft } = drafting(async (move) => {
    if (move.includes("B")) throw new ApiError(422, "You hold an ace", { code: "illegal" });
    return position([move]);
  });
  await screen().click("A");

  await assert.rejects(screen().click("B"), /ace/);
  assert.deepEqual([text(), draft.pending], ["lay A north", 0]);
  const refused = screen().click("B");
  await Promise.resolve();
  draft.drop();

  await refused;
});

test("a part that turns out to end the move is asked about, and not played", async () => {
  const { screen, text, played, completed } = drafting(async (move) =>
    match({ draft: { text: move, complete: true } }),
  );

  await screen().click("A");

  assert.deepEqual([text(), played, completed], [undefined, [], ["lay A north"]]);
});

test("a change that would take off many parts is asked about first", async () => {
  const chain = ["a", "b", "c", "d"];
  const after = (parts) => {
    const drafts = [chain[parts.length]];
    const draft = { text: parts.join("; "), parts: parts.map((text) => ({ text })), lines: [] };
    return match({ decision: "1", legal: drafts, drafts, ...(parts.length && { draft }) });
  };
  const asked = [];
  const draft = new Draft(after([]), {
    preview: async (_, text) => after(text.split("; ")),
    wouldDrop: (parts, proceed) => asked.push({ parts, proceed }),
    changed() {},
  });
  for (const move of chain) await draft.tryOneOf([move]);

  await draft.remove("b");
  assert.deepEqual([draft.match.draft.text, asked[0].parts], ["a; b; c; d", 3]);
  asked[0].proceed();

  assert.equal(draft.match.draft.text, "a");
});

test("squares that would only move the tile are told from those that go on", async () => {
  const { screen } = drafting();
  const earlier = ({ choice, spots }) => choice.changesEarlier(spots[1]);
  assert.equal(earlier(screen()), false);

  await screen().click("A");

  assert.equal(earlier(screen()), true);
});
