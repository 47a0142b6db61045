/** @import { Markup } from "../lit.js" */
/** @import { Match } from "../net/types.js" */
/** @import { Session } from "./session.js" */
import { guard, html, nothing, until } from "../lit.js";
import { api } from "../net/api.js";
import { routes } from "../routes.js";
import { words } from "../text/words.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/messages.js";
import { hasOpenSeat } from "./seats.js";

/** @type {(route: string) => string} */
const address = (route) => new URL(route, location.href).href;

/** @type {(label: string, route: string) => Markup} */
function linkField(label, route) {
  const link = address(route);
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => toast(words.copied),
      () => toast(words.cannotCopy),
    );
  /** @param {Event & {target: HTMLInputElement}} event */
  const select = ({ target }) => target.select();
  // Browsers give the clipboard only to HTTPS and localhost.
  return html`<div class="field-row link">
    <label class="field"><span>${label}</span><input readonly .value=${link} @focus=${select} /></label>
    ${isSecureContext ? html`<button class="button" @click=${copy}>${words.copy}</button>` : nothing}
  </div>`;
}

/** The server's limit. A phone could hardly read a denser one. */
const MOST_IN_CODE = 512;

/** @type {(label: string, route: string) => Markup} */
export const linkWithCode = (label, route) =>
  html`${address(route).length > MOST_IN_CODE ? nothing : html`<img class="qr" src=${guard([route], () => until(api.qr(address(route)), nothing))} alt=${words.qrCode} />`}
  ${linkField(label, route)}
  ${["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) ? html`<p class="aside">${words.onlyThisComputer}</p>` : nothing}`;

/**
 * The invitation while there is a seat to invite to, and the link for spectators.
 * @type {(match: Match, invitation?: string) => Markup}
 */
export const links = (match, invitation) =>
  mayInvite(match, invitation)
    ? html`${linkWithCode(words.invitation, routes.match(match.id, invitation))}
      ${linkField(words.spectatorLink, routes.watch(match.id))}`
    : linkWithCode(words.spectatorLink, routes.watch(match.id));

/** @type {(match: Match, invitation?: string) => boolean} */
export const mayInvite = (match, invitation) => hasOpenSeat(match) && (!match.private || Boolean(invitation));

/** @type {(match: Match, invitation?: string) => void} */
export const showShare = (match, invitation) => openDialog(words.share, () => links(match, invitation));

/** @type {(match: Match, session: Session) => void} */
export function showSeatLink({ id }, session) {
  const route = routes.seat(id, ...session.seats.values());
  openDialog(
    words.otherDevice,
    () =>
      html`<p>${words.seatLinkWarning}</p>
        ${linkWithCode(words.seatLink, route)}`,
  );
}
