/** @import { Game, Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
import { html, nothing } from "../lit.js";
import { api } from "../net/api.js";
import { routes } from "../routes.js";
import { usualBot } from "../setup/draft.js";
import { words } from "../text/words.js";
import { openDialog } from "../ui/dialog.js";
import { header, tool } from "../ui/header.js";
import { icon } from "../ui/icons.js";
import { rulesText } from "../ui/rules.js";
import { showShare } from "./share.js";

/**
 * The bar over a match.
 * @param {Game | undefined} game missing if its jar has been removed
 * @param {Match} match
 * @param {Session} [session]
 */
export function matchBar(game, match, session) {
  const mayLeave = game && session?.seats.size && match.status !== "over";
  return header(
    game?.name ?? match.game,
    html`${game ? tool("book", words.rules, () => showRules(game)) : nothing}
    ${tool("share", words.share, () => showShare(match))}
    ${mayLeave ? tool("leave", words.leave, () => showLeave(game, session)) : nothing}`,
  );
}

/** @param {Game} game */
async function showRules(game) {
  const { rules } = await api.rules(game.id);
  openDialog(game.name, () => rulesText(rules || game.summary, game.name), "wide");
}

/** @type {(game: Game, session: Session) => void} */
const showLeave = (game, session) =>
  openDialog(
    words.leaveTitle,
    (close) =>
      html`<p>${words.leaveAbout}</p>
        <div class="buttons">
          <a class="button primary" href=${routes.home}>${words.keepSeat}</a>
          ${[...session.seats.keys()].map(
            (name) =>
              html`<button class="button" @click=${() => session.handToBot(name, usualBot(game)).then(close)}>
                ${icon("bot")}${words.handToBot(name)}
              </button>`,
          )}
        </div>`,
  );
