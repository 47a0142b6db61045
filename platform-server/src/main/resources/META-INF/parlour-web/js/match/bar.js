/** @import { Game, Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
import { html, nothing } from "../lit.js";
import { api, playersOf } from "../net/api.js";
import { keyring } from "../net/keyring.js";
import { routes } from "../routes.js";
import { words } from "../text/words.js";
import { openDialog } from "../ui/dialog.js";
import { header, tool } from "../ui/header.js";
import { rulesText } from "../ui/rules.js";
import { mayPropose, showLeave, showMenu } from "./menu.js";
import { showRecovery } from "./pin.js";
import { holdersOf } from "./seats.js";
import { showShare } from "./share.js";

/**
 * The bar over a match.
 * @param {Game | undefined} game missing if its jar has been removed
 * @param {Match} match
 * @param {Session} [session]
 * @param {string} [invitation]
 */
export function matchBar(game, match, session, invitation) {
  const seated = game && session?.seats.size && match.status !== "over";
  // On a shared screen it is not plain whose move is meant, so there it is only in the menu.
  const mayTakeBack = seated && session.seats.size === 1 && mayPropose(match, "take-back");
  return header(
    game?.name ?? match.game,
    html`${mayTakeBack ? tool("undo", words.takeBack, () => session.act(session.speaker, "proposals", { kind: "take-back" })) : nothing}
    ${seated && match.you && session.secrecy.isShared(match) ? tool("hidden", words.cover, () => session.cover()) : nothing}
    ${session?.seats.size || !holdersOf(match).length ? nothing : tool("person", words.iAmAPlayer, () => findMySeat(match))}
    ${game ? tool("book", words.rules, () => showRules(game)) : nothing}
    ${tool("share", words.share, () => showShare(match, invitation))}
    ${seated ? [tool("menu", words.table, () => showMenu(match, session)), tool("leave", words.leave, () => showLeave(match, session))] : nothing}`,
  );
}

/** @param {Match} match as a spectator sees it, in a browser that may hold a seat all the same */
async function findMySeat(match) {
  if ((await playersOf(match.id, keyring.tokens(match.id))).length) location.hash = routes.match(match.id);
  else showRecovery(match);
}

/** @param {Game} game */
export async function showRules(game) {
  const { html: rules } = await api.rules(game.id);
  openDialog(game.name, () => (rules ? rulesText(rules) : html`<p>${game.summary} ${words.noRules}</p>`), "wide");
}
