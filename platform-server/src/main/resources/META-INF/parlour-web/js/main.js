/** @import { Page } from "./routes.js" */
import { html } from "./lit.js";
import { ApiError } from "./net/api.js";
import { serviceWorker } from "./net/push.js";
import { homePage } from "./pages/home.js";
import { matchPage, watchPage } from "./pages/match.js";
import { replayPage } from "./pages/replay.js";
import { seatPage, seatsPage } from "./pages/seat.js";
import { setupPage } from "./pages/setup.js";
import { routes, showTitle } from "./routes.js";
import { words } from "./text/words.js";
import { messageOf } from "./ui/failures.js";
import { header } from "./ui/header.js";
import { clearScreen, draw } from "./ui/screen.js";
import { startInterface } from "./ui/start.js";

/** @type {Map<string, Page>} */
const PAGES = new Map([
  ["game", setupPage],
  ["match", matchPage],
  ["watch", watchPage],
  ["replay", replayPage],
  ["seat", seatPage],
  ["seats", seatsPage],
]);

let visit = new AbortController();

async function navigate() {
  visit.abort();
  const mine = (visit = new AbortController());
  showTitle();
  const root = clearScreen();
  const [, page, ...parts] = location.hash.split("/");
  try {
    await (PAGES.get(page) ?? homePage)(root, parts.map(decodePart), mine.signal);
  } catch (error) {
    if (mine.signal.aborted) return;
    mine.abort();
    draw(clearScreen(), () => trouble(error));
    if (!(error instanceof ApiError)) reportError(error);
  }
  // As after a real page load, a screen reader starts from the heading.
  if (document.activeElement === document.body) document.querySelector("h1")?.focus({ preventScroll: true });
}

/** @param {string} part */
function decodePart(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new ApiError(400, words.damagedLink);
  }
}

/** @param {unknown} error */
function trouble(error) {
  return html`${header()}
    <main class="sheet trouble">
      <h1 tabindex="-1">${words.trouble}</h1>
      <p>${messageOf(error)}</p>
      <div class="buttons">
        <button class="button primary" @click=${navigate}>${words.tryAgain}</button>
        <a class="button" href=${routes.home}>${words.allGames}</a>
      </div>
    </main>`;
}

startInterface();
serviceWorker();
addEventListener("hashchange", navigate);
navigate();
