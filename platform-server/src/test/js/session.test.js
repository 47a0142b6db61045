import assert from "node:assert/strict";
import { test } from "node:test";
import { client, match } from "./browser.js";

const { Session } = await client("match/session.js");
const { History } = await client("match/history.js");

/** A session whose server has this match. A token is its player's name. */
async function seated(state, ...tokens) {
  const [shown, posts] = [[], []];
  globalThis.fetch = async (url, { method, headers, body }) => {
    const you = headers.Authorization?.replace("Bearer ", "") ?? null;
    if (method === "POST") {
      posts.push([you, url.match(/(\w+)\?/)[1], JSON.parse(body)]);
      state.posted?.();
    }
    return Response.json(match({ ...state, you }));
  };
  const session = new Session(
    "m",
    { show: (each) => shown.push(each), connectionChanged() {} },
    new AbortController().signal,
  );
  await session.sit(tokens);
  return { session, shown, posts };
}

test("a shared screen shows a hand only from the hand-over until its player has decided", async () => {
  const state = { secrets: true, posted: () => Object.assign(state, { version: 2, acting: ["Bot 1"] }) };
  const { session, shown } = await seated(state, "Ann", "Bob");

  await session.handOver(shown[0], "Ann");
  await session.play(shown.at(-1), "pass");

  assert.deepEqual(
    shown.map(({ you }) => you),
    [null, "Ann", null],
  );
});

test("leaving a shared screen does not show the other hand", async () => {
  const state = {
    secrets: true,
    posted: () => Object.assign(state, { version: 2, seats: [{ bot: "easy" }, {}, { bot: "easy" }] }),
  };
  const { session, shown } = await seated(state, "Ann", "Bob");
  await session.handOver(shown[0], "Ann");

  await session.act("Ann", "bot", { bot: "easy" });

  assert.equal(shown.at(-1).you, null);
});

test("while a bot stands in for one player, the other's hand is still covered after their move", async () => {
  const state = {
    secrets: true,
    seats: [{}, { bot: "easy", state: "left" }, { bot: "easy" }],
    posted: () => Object.assign(state, { version: 2, acting: ["Bob"] }),
  };
  const { session, shown } = await seated(state, "Ann", "Bob");
  await session.handOver(shown[0], "Ann");

  await session.play(shown.at(-1), "pass");

  assert.equal(shown.at(-1).you, null);
});

test("a cover that is put up without the server lets through no field that it does not know", async () => {
  const { session, shown } = await seated({ secrets: true, view: "ace", legal: ["ace"], later: "ace" }, "Ann", "Bob");
  await session.handOver(shown[0], "Ann");

  session.cover();

  assert.doesNotMatch(JSON.stringify(shown.at(-1)), /\bace\b/);
});

test("a refusal reaches nobody but the player who moved", async () => {
  const { session, shown } = await seated({ secrets: true }, "Ann", "Bob");
  await session.handOver(shown[0], "Ann");
  const answer = fetch;
  globalThis.fetch = async (url, request) =>
    request.method === "POST" ? Response.json({ error: "You hold an ace" }, { status: 422 }) : answer(url, request);
  await assert.rejects(session.play(shown.at(-1), "king"), /ace/);

  const refused = session.play(shown.at(-1), "king");
  session.cover();

  await assert.rejects(refused, /must be made again/);
});

test("a part that is only tried is no move on its way, but what a form has built is", async () => {
  const { session, shown } = await seated({}, "Ann");

  const tried = session.preview(shown[0], "lay A1", new AbortController().signal);
  assert.equal(session.connection.unsent, 0);
  const built = session.preview(shown[0], "bid 5");
  assert.equal(session.connection.unsent, 1);

  await Promise.all([tried, built]);
});

test("the timer is held under the cover, and let go when it is lifted", async () => {
  const { session, shown, posts } = await seated({ secrets: true, timer: 5 }, "Ann", "Bob");

  await session.handOver(shown[0], "Ann");

  assert.deepEqual(posts, [
    ["Ann", "cover", { up: true, with: "Bob" }],
    ["Ann", "cover", { up: false, with: "Bob" }],
  ]);
});

test("a shared screen is offered alike to all who might move out of turn, and is covered again after the move", async () => {
  const state = { secrets: true, meanwhile: ["Bob"], posted: () => Object.assign(state, { version: 2, step: 1 }) };
  const { session, shown } = await seated(state, "Ann", "Bob");
  assert.deepEqual([session.secrecy.awaited(shown[0]), session.secrecy.visitors(shown[0])], ["Ann", ["Bob"]]);

  await session.handOver(shown[0], "Bob");
  await session.play(shown.at(-1), "challenge");

  assert.deepEqual(
    shown.map(({ you }) => you),
    [null, "Bob", null],
  );
});

test("a shared screen is offered back to whoever has answered a question that others still answer", async () => {
  const state = { secrets: true, acting: ["Ann", "Bob"] };
  const { session, shown } = await seated(state, "Ann", "Bob");
  const offered = [];

  for (const acting of [["Bob"], ["Ann"]]) {
    Object.assign(state, { acting, version: shown.length + 1 });
    await session.connection.refresh();
    offered.push(session.secrecy.visitors(shown.at(-1)));
  }

  assert.deepEqual(offered, [["Ann"], []]);
});

test("without secrets the screen follows whoever must decide", async () => {
  const { shown } = await seated({ acting: ["Bob"] }, "Ann", "Bob");

  assert.equal(shown[0].you, "Bob");
});

test("a log has each line once, and starts afresh after a take-back", async () => {
  const history = new History();
  const [first, left, second] = [
    { step: 1, text: "a" },
    { step: 1, line: 1, text: "left" },
    { step: 2, text: "b" },
  ];
  const page = async () => ({ events: [first, left, second], more: false });
  const texts = async (fields) => (await history.complete(match(fields), page)).events.map(({ text }) => text);

  assert.deepEqual(await texts({ step: 2, events: [left, second] }), ["a", "left", "b"]);
  assert.deepEqual(await texts({ step: 0, rewinds: 1, events: [{ step: 0, line: 2, text: "back" }] }), ["back"]);
});
