// The page of `parlour dev`: the author's match, beside the tools that change it.

/** @import { Playtest } from "./tools.js" */
import { html, nothing } from "../lit.js";
import { showRules } from "../match/bar.js";
import { decisionDock } from "../match/dock.js";
import { History } from "../match/history.js";
import { headline } from "../match/outcome.js";
import { MatchView } from "../match/view.js";
import { api, call, urls } from "../net/api.js";
import { Queue } from "../net/queue.js";
import { showTitle } from "../routes.js";
import { words } from "../text/words.js";
import { header, tool } from "../ui/header.js";
import { clearScreen, draw } from "../ui/screen.js";
import { startInterface } from "../ui/start.js";
import { tools } from "./tools.js";
import { troubles } from "./troubles.js";

const POLL_MILLIS = 250;

/** The server itself says when the rules do not answer, and a check can take minutes. */
const TIMEOUT_MILLIS = 600_000;

startInterface();
const root = clearScreen();
const panel = document.createElement("aside");
const queue = new Queue();
let viewer = "acting";
/** @type {Playtest | undefined} */
let shown;
let shownAs = viewer;
let history = new History();
let games = await api.games();

const view = new MatchView(
  root,
  {
    around: (stage) => ({
      bar: html`${header(
        games[0].name,
        tool("book", words.rules, () => showRules(games[0])),
      )}${shown ? troubles(shown, () => view.draw()) : nothing}`,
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
    const as = viewer;
    /** @type {Playtest} */
    const playtest = await call(route ? `playtest/${route}` : "playtest", {
      body,
      query: { as },
      timeoutMillis: TIMEOUT_MILLIS,
    });
    if (as !== shownAs || JSON.stringify(playtest) !== JSON.stringify(shown)) await show(playtest, as);
    return playtest;
  });

/** @type {(playtest: Playtest, as: string) => Promise<void>} */
async function show(playtest, as) {
  const { match, build, line } = playtest;
  if (urls.build !== build) games = await api.games();
  if (urls.build !== build || line !== shown?.line || as !== shownAs || !match?.you) {
    history = new History();
    history.goFurtherBack();
  }
  [urls.build, shown, shownAs] = [build, playtest, as];
  if (match && !["acting", "spectator", "all", ...match.players].includes(viewer)) viewer = "acting";
  showTitle(words.playtest.title, games[0]?.name);
  draw(panel, () => tools(playtest, games[0], send, viewer, (name) => (viewer = name)));
  if (!match) return draw(root, () => troubles(playtest));
  /** @param {number} since */
  const page = async (since) => (await call("playtest", { query: { as, since: `${since}` } })).match ?? match;
  // The author may see everything, so the screen is not cleared between players.
  view.show({ ...(await history.complete(match, page)), secrets: false });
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
