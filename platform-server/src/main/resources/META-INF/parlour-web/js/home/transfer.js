import { html } from "../lit.js";
import { linkWithCode } from "../match/share.js";
import { keyring } from "../net/keyring.js";
import { routes } from "../routes.js";
import { words } from "../text/words.js";
import { openDialog } from "../ui/dialog.js";
import { withForm } from "../ui/forms.js";
import { toast } from "../ui/messages.js";

/** @param {HTMLFormElement} form */
function openLink(form) {
  const [route] = form.link.value.match(/#\/\S*[\w~-]/) ?? [];
  if (route) location.hash = route;
  else toast(words.damagedLink);
}

/** Gives the link to all this browser's seats, and takes another's: an installed page has no address bar to open it in. */
export function showTransfer() {
  const matches = keyring
    .entries()
    .filter(({ tokens }) => tokens.length)
    .sort((a, b) => a.opened - b.opened)
    .map(({ id, tokens }) => [id, ...tokens].join("!"));
  const own = html`<p>${words.moveWarning}</p>
    ${linkWithCode(words.moveLink, routes.seats(...matches))}`;
  openDialog(
    words.moveMatches,
    () =>
      html`${matches.length ? own : ""}
        <form class="field-row link" @submit=${withForm(openLink)}>
          <label class="field"><span>${words.pasteLink}</span><input name="link" autocomplete="off" required /></label>
          <button class="button">${words.openLink}</button>
        </form>`,
  );
}
