/** @import { Page } from "./routes.js" */
import { html, render } from "./lit.js";
import { ApiError } from "./net/api.js";
import { homePage } from "./pages/home.js";
import { matchPage, watchPage } from "./pages/match.js";
import { replayPage } from "./pages/replay.js";
import { setupPage } from "./pages/setup.js";
import { seatPage } from "./pages/seat.js";
import { routes } from "./routes.js";
import { language, words } from "./text/words.js";
import { closeDialog } from "./ui/dialog.js";
import { header } from "./ui/header.js";
import { clearAnnouncements, messageOf, toast } from "./ui/messages.js";
import { ignoreSlips } from "./ui/slips.js";
import { showTooltips } from "./ui/tooltip.js";

/** @type {Map<string, Page>} */
const PAGES = new Map([
  ["game", setupPage],
  ["match", matchPage],
  ["watch", watchPage],
  ["replay", replayPage],
  ["seat", seatPage],
]);

let visit = new AbortController();

async function navigate() {
  visit.abort();
  visit = new AbortController();
  closeDialog();
  document.querySelector(".page")?.remove();
  document.title = "Parlour";
  clearAnnouncements();
  const root = Object.assign(document.createElement("div"), { className: "page" });
  document.body.prepend(root);
  const [, page, ...parts] = location.hash.split("/");
  try {
    await (PAGES.get(page) ?? homePage)(root, parts.map(decodeURIComponent), visit.signal);
  } catch (error) {
    render(trouble(error), root);
  }
  // As after a real page load, a screen reader starts from the heading.
  if (document.activeElement === document.body) root.querySelector("h1")?.focus({ preventScroll: true });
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

document.documentElement.lang = language;
addEventListener("hashchange", navigate);
// Whatever a click set off and nobody handled, such as a refused upload, is told to the player.
addEventListener("unhandledrejection", (event) => {
  toast(messageOf(event.reason));
  if (event.reason instanceof ApiError) event.preventDefault();
});
ignoreSlips();
showTooltips();
navigate();
