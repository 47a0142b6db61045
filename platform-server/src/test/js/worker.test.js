import assert from "node:assert/strict";
import { test } from "node:test";

const SCOPE = "https://games.example/parlour/";
const handlers = {};
const shown = [];
const opened = [];
const windows = [];
globalThis.self = {
  addEventListener: (type, handler) => (handlers[type] = handler),
  registration: {
    scope: SCOPE,
    getNotifications: async ({ tag }) => shown.filter((each) => each.tag === tag).slice(-1),
    showNotification: async (title, options) => shown.push({ title, ...options }),
  },
  clients: { matchAll: async () => windows, openWindow: async (address) => opened.push(address) },
};
await import("../../main/resources/META-INF/parlour-web/sw.js");

const send = (type, event) => new Promise((waitUntil) => handlers[type]({ ...event, waitUntil }));
const notice = (key) => ({ match: "m", key, title: "Chess", body: "Your turn" });

test("each turn alerts once, though the page and the server both tell of it", async () => {
  await send("message", { data: notice("turn 1") });
  await send("push", { data: { json: () => notice("turn 1") } });
  await send("push", { data: { json: () => notice("turn 3") } });

  assert.deepEqual(
    shown.map(({ renotify }) => renotify),
    [true, false, true],
  );
});

test("a notice opens its match, or goes to the window that has it", async () => {
  const notification = { tag: "m", close() {} };
  await send("notificationclick", { notification });
  windows.push({ url: `${SCOPE}#/match/m/invitation`, focus: async () => opened.push("focused") });
  await send("notificationclick", { notification });

  assert.deepEqual(opened, [`${SCOPE}#/match/m`, "focused"]);
});

test("it answers no request", () => assert.equal(handlers.fetch, undefined));
