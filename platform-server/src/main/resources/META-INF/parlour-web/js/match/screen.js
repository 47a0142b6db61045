// Whose eyes a screen looks through, when it may hold several seats.

/** @import { Match } from "../net/types.js" */

/** @type {(match: Match, name: string) => Match["seats"][number] | undefined} */
export const seatOf = (match, name) => match.seats[match.players.indexOf(name)];

/** @type {(match: Match, here: string[]) => string[]} Those for whom no bot plays. */
export const peopleAmong = (match, here) => here.filter((name) => !seatOf(match, name)?.bot);

/** @type {(match: Match, here: string[]) => string[]} Those who must decide. */
export const dueAmong = (match, here) =>
  peopleAmong(
    match,
    match.acting.filter((name) => here.includes(name)),
  );

/** @type {(match: Match, here: string[]) => boolean} Whether the match cannot go on without one of them. */
export const waitsFor = (match, here) =>
  dueAmong(match, here).length > 0 || here.some((name) => match.proposal?.waitingFor.includes(name));

/**
 * The screen follows whoever must decide. If its players have secrets from each other, it shows one of them only from
 * when they have taken it until they have decided, and otherwise what is public.
 * @param {Match} match
 * @param {string[]} here
 * @param {string | null} viewer so far
 */
export function viewerFor(match, here, viewer) {
  const due = dueAmong(match, here);
  const people = peopleAmong(match, here);
  if (viewer !== null && due.includes(viewer)) return viewer;
  if (match.secrets && here.length > 1) return people.length === 1 && people[0] === viewer ? viewer : null;
  return due[0] ?? (viewer !== null && people.includes(viewer) ? viewer : (people[0] ?? here[0] ?? null));
}
