// The page of `parlour dev`: the author's match, beside the tools that change it.

/** @import { Playtest } from "./tools.js" */
import { html, nothing, render } from "../lit.js";
import { Choice } from "../match/choice.js";
import { decisionDock } from "../match/dock.js";
import { drawMatch } from "../match/layout.js";
import { headline } from "../match/outcome.js";
import { matchBar } from "../match/tools.js";
import { api, call, urls } from "../net/api.js";
import { allowDragging } from "../scene/drag.js";
import { language, words } from "../text/words.js";
import { messageOf, toast } from "../ui/messages.js";
import { showTooltips } from "../ui/tooltip.js";
import { tools, troubles } from "./tools.js";

const POLL_MILLIS = 250;

const [panel, root] = ["aside", "div"].map((tag) => document.createElement(tag));
let viewer = "acting";
let shown = "";
let games = await api.games();
/** @type {Promise<unknown>} Requests go one at a time, so answers are shown in order. */
let queue = Promise.resolve();

/** @type {(route?: string, body?: object) => Promise<Playtest>} */
function send(route, body) {
  const answer = queue.then(async () => {
    /** @type {Playtest} */
    const playtest = await call(route ? `playtest/${route}` : "playtest", { body, query: { as: viewer } });
    await show(playtest);
    return playtest;
  });
  queue = answer.catch(() => {});
  return answer;
}

/** @param {Playtest} playtest */
async function show(playtest) {
  const text = JSON.stringify(playtest);
  if (text === shown) return;
  shown = text;
  const { match } = playtest;
  if (urls.build !== playtest.build) games = await api.games();
  urls.build = playtest.build;
  const game = games[0];
  render(
    tools(playtest, game, send, (name) => (viewer = name)),
    panel,
  );
  if (!match) return render(troubles(playtest), root);
  const draw = () =>
    drawMatch(root, stage, {
      bar: html`${matchBar(game, match)}${troubles(playtest)}`,
      dock: match.outcome
        ? html`<p class="prompt">${headline(match.outcome)}</p>
            ${match.reason ?? nothing}`
        : decisionDock(stage, "", draw),
    });
  const stage = { match, choice: new Choice(match, (move) => send("moves", { player: match.you, move }), draw) };
  document.title = `${words.playtest.title} · ${game?.name} · Parlour`;
  draw();
}

async function poll() {
  try {
    const { match, bots } = await send();
    if (match?.acting.some((name) => bots[name])) await send("play-on", { steps: 1 });
  } catch (error) {
    toast(messageOf(error));
  }
  setTimeout(poll, POLL_MILLIS);
}

document.documentElement.lang = language;
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "css/playtest.css" }));
document.body.classList.add("playtest");
document.body.prepend(panel, Object.assign(root, { className: "page" }));
addEventListener("unhandledrejection", (event) => toast(messageOf(event.reason)));
allowDragging(root, new AbortController().signal);
showTooltips();
poll();
