// Seats by team. They alternate, so a seat's index says which team it is in.

/** @import { Markup } from "../lit.js" */
import { html, nothing, repeat } from "../lit.js";
import { colourOf } from "../scene/marks.js";
import { words } from "../text/words.js";

/** @type {<T>(seats: T[], count: number) => T[][]} One list for each team, or one of all if there are no teams. */
export const byTeam = (seats, count) =>
  Array.from({ length: count || 1 }, (_, team) => seats.filter((_, seat) => seat % (count || 1) === team));

/** @type {(seat: number, count: number) => number} The seat whose colour it is shown in: its team's first. */
export const colourSeat = (seat, count) => (count ? seat % count : seat);

/**
 * A list of the seats, or one under the name of each team.
 * @template T
 * @param {string[]} teams
 * @param {T[]} seats
 * @param {(seat: T) => Markup} row
 * @param {(team: number) => Markup} [offer] what stands beside a team's name
 */
export function seatLists(teams, seats, row, offer = () => nothing) {
  return byTeam(seats, teams.length).map((own, team) => {
    const list = html`<ol class="roster" aria-label=${teams[team] ?? words.players}>
      ${repeat(own, (seat) => seat, row)}
    </ol>`;
    return teams.length
      ? html`<div class="team-seats" data-colour=${colourOf(team)}>
          <h3>${teams[team]}</h3>
          ${offer(team)}${list}
        </div>`
      : list;
  });
}
