// As much of a browser as the client's logic needs. Import it first.

const element = () => ({ setAttribute() {}, replaceChildren() {} });
globalThis.document = Object.assign(new EventTarget(), {
  hidden: false,
  createElement: element,
  body: { appendChild: (child) => child },
});
globalThis.navigator ??= { languages: ["en"] };
Map.groupBy ??= (items, key) =>
  items.reduce((groups, item) => groups.set(key(item), [...(groups.get(key(item)) ?? []), item]), new Map());

export const client = (file) => import(`../../main/resources/META-INF/parlour-web/js/${file}`);

/** A match as the server sends it, with these fields changed. */
export const match = (fields) => ({
  id: "m",
  status: "playing",
  version: 1,
  step: 0,
  rewinds: 0,
  secrets: false,
  timer: null,
  you: null,
  players: ["Ann", "Bob", "Bot 1"],
  seats: [{}, {}, { bot: "easy" }],
  acting: ["Ann"],
  legal: [],
  labels: {},
  drafts: [],
  compounds: [],
  events: [],
  ...fields,
});
