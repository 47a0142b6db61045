// Questions about a match's seats. `here` is the players whose seats this screen holds.

/** @import { Match } from "../net/types.js" */

/** @type {(match: Match, name: string) => Match["seats"][number] | undefined} */
export const seatOf = (match, name) => match.seats[match.players.indexOf(name)];

/** @type {(match: Match, name: string) => Match["teams"][number] | undefined} */
export const teamOf = (match, name) => match.teams.find(({ seats }) => seats.includes(match.players.indexOf(name)));

/** @type {(match: Match) => boolean} */
export const hasOpenSeat = ({ seats }) => seats.some(({ open }) => open);

/** @type {(match: Match, here: string[]) => string[]} Those for whom no bot plays. */
export const peopleAmong = (match, here) => here.filter((name) => !seatOf(match, name)?.bot);

/** @type {(match: Match, here: string[]) => string[]} Those who have yet to join a rematch. */
export const awaitedAmong = (match, here) => here.filter((name) => seatOf(match, name)?.state === "awaited");

/** @type {(match: Match) => string[]} Everybody who holds a seat, also while a bot stands in for them. */
export const holdersOf = ({ seats }) => seats.flatMap(({ name, bot, state }) => (name && (!bot || state) ? name : []));

/** @type {(match: Match, here: string[]) => string[]} Those who must decide. */
export const dueAmong = (match, here) =>
  peopleAmong(
    match,
    match.acting.filter((name) => here.includes(name)),
  );

/** @type {(match: Match, here: string[]) => boolean} Whether the match cannot go on without one of them. */
export const waitsFor = (match, here) =>
  dueAmong(match, here).length > 0 || here.some((name) => match.proposal?.waitingFor.includes(name));

/** @type {(match: Match, here: string[]) => boolean} Whether a notification that called one of them is out of date. */
export const waitsForOthers = (match, here) => match.status === "playing" && !match.proposal && !waitsFor(match, here);

/** @type {(match: Match) => boolean} Whether its people are expected to come and go. */
export const isOverDays = ({ timer, clock }) => (timer ?? clock?.seconds ?? 0) >= 24 * 3600;
