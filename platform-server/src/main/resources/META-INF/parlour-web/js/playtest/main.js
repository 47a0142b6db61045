// The page of `parlour dev`: the author's match, beside the tools that change it.

/** @import { Playtest } from "./tools.js" */
import { html, nothing } from "../lit.js";
import { decisionDock } from "../match/dock.js";
import { headline } from "../match/outcome.js";
import { matchBar } from "../match/tools.js";
import { MatchView } from "../match/view.js";
import { api, call, urls } from "../net/api.js";
import { Queue } from "../net/queue.js";
import { words } from "../text/words.js";
import { clearScreen, draw } from "../ui/screen.js";
import { startInterface } from "../ui/start.js";
import { tools, troubles } from "./tools.js";

const POLL_MILLIS = 250;

startInterface();
const root = clearScreen();
const panel = document.createElement("aside");
const queue = new Queue();
let viewer = "acting";
/** @type {Playtest | undefined} */
let shown;
let games = await api.games();

const view = new MatchView(
  root,
  {
    around: (stage) => ({
      bar: html`${matchBar(games[0], stage.match)}${shown ? troubles(shown) : nothing}`,
      dock: stage.match.outcome
        ? html`<p class="prompt" tabindex="-1">${headline(stage.match)}</p>
            ${stage.match.reason ?? nothing}`
        : decisionDock(
            stage,
            "",
            () => view.draw(),
            () => send("change", { player: stage.match.you }),
          ),
    }),
    play: ({ you }, move) => send("moves", { player: you, move }),
    preview: ({ you }, move) => call("playtest/draft", { body: { player: you, move }, query: { as: viewer } }),
  },
  new AbortController().signal,
);

/** @type {(route?: string, body?: object) => Promise<Playtest>} */
const send = (route, body) =>
  queue.add(async () => {
    /** @type {Playtest} */
    const playtest = await call(route ? `playtest/${route}` : "playtest", { body, query: { as: viewer } });
    if (JSON.stringify(playtest) !== JSON.stringify(shown)) await show(playtest);
    return playtest;
  });

/** @param {Playtest} playtest */
async function show(playtest) {
  if (urls.build !== playtest.build) games = await api.games();
  urls.build = playtest.build;
  shown = playtest;
  document.title = `${words.playtest.title} · ${games[0]?.name ?? ""} · Parlour`;
  draw(panel, () => tools(playtest, games[0], send, (name) => (viewer = name)));
  // The author may see everything, so the screen is not cleared between players.
  if (playtest.match) view.show({ ...playtest.match, secrets: false });
  else draw(root, () => troubles(playtest));
}

async function poll() {
  try {
    const { match, bots } = await send();
    if (match?.acting.some((name) => bots[name])) await send("play-on", { steps: 1 });
  } finally {
    setTimeout(poll, POLL_MILLIS);
  }
}

document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "css/playtest.css" }));
document.body.classList.add("playtest");
document.body.prepend(panel);
poll();
