/** @import { Markup } from "../lit.js" */
/** @import { Stage } from "../scene/types.js" */
/** @import { Draft } from "./draft.js" */
import { html, nothing } from "../lit.js";
import { seatBadge } from "../scene/marks.js";
import { partsOf } from "../scene/parts.js";
import { words } from "../text/words.js";
import { icon } from "../ui/icons.js";
import { inTheirPlaces, moveButton, moveButtons } from "./buttons.js";
import { compoundButton, compoundForm, standingCompound } from "./compound.js";
import { countdown } from "./countdown.js";
import { hasItems } from "./picks.js";

/**
 * Whose decision it is, what is asked, and the buttons for it.
 * @param {Stage} stage
 * @param {string} remark what to say when there is nothing to choose
 * @param {() => void} redraw
 * @param {() => unknown} [changePick]
 */
export function decisionDock(stage, remark, redraw, changePick) {
  const { match, choice } = stage;
  const controls = controlsOf(stage, redraw, changePick);
  const asked = match.legal.length && !match.optional ? match.you : match.acting[0];
  return html`<div class="question">
      ${asked ? seatBadge(match.players, match.players.indexOf(asked)) : nothing}
      <div>
        <p class="prompt" tabindex="-1">${match.status === "suspended" ? words.status.suspended : match.prompt}</p>
        ${hintsOf(match).map((text) => html`<p class="facts-in-hand">${text}</p>`)}
        ${match.draft ? draftLine(match.draft, Boolean(choice.draft?.pending)) : html`<p class="hint">${match.notice ?? (remark || hintFor(stage))}</p>`}
        ${match.clock && !match.step ? html`<p class="hint">${words.clocksNotStarted}</p>` : nothing}
      </div>
      ${countdown(match)}
    </div>
    ${controls}`;
}

/** @type {(stage: Stage, redraw: () => void, changePick?: () => unknown) => Markup} */
function controlsOf(stage, redraw, changePick) {
  const { match, choice } = stage;
  const standing = standingCompound(stage);
  // A form that only has fields leaves the table free for other choices.
  if (standing && hasItems(standing)) choice.picks ??= choice.newPicks(standing);
  const picks = choice.picks ?? (standing && choice.newPicks(standing));
  const cancel = quietButton(words.cancel, () => choice.cancel());
  if (picks && !standing) return compoundForm(choice, picks, cancel, redraw);

  const { scales, buttons } = moveButtons(stage, redraw);
  const ofDraft =
    match.draft && choice.draft ? draftButtons(choice.draft, choice.begun ? cancel : undefined) : undefined;
  if (picks) return compoundForm(choice, picks, html`${buttons.map(moveButton)}${ofDraft}`, redraw);

  const all = [
    ...(choice.begun ? [] : match.compounds.map((each) => compoundButton(choice, each, redraw))),
    ...buttons,
  ];
  const unasked = match.optional && !choice.begun && !match.draft;
  const change = () => {
    choice.recallSent();
    return changePick?.();
  };
  return html`<div class="buttons ${unasked ? "unasked" : ""} ${ofDraft ? "drafting" : ""}">
    ${ofDraft}${scales}${unasked ? inTheirPlaces(choice, all) : all.map(moveButton)}
    ${choice.begun && !ofDraft ? cancel : nothing}
    ${match.canChange && changePick ? html`<button class="button change" @click=${change}>${words.changePick}</button>` : nothing}
  </div>`;
}

/** @type {(label: string, click: () => unknown) => Markup} */
const quietButton = (label, click) =>
  html`<button type="button" class="button quiet" @click=${click}>${label}</button>`;

/**
 * Only the draft's last line, so that the table keeps its size. The log has them all.
 * @type {(draft: NonNullable<Stage["match"]["draft"]>, pending: boolean) => Markup}
 */
const draftLine = ({ lines, parts }, pending) =>
  html`<p class="hint draft" aria-busy=${pending}>
    <b>${words.notPlayedYet}</b>
    <bdi>${lines.at(-1) ?? parts.at(-1)?.label}</bdi>
  </p>`;

/** @type {(draft: Draft, cancelChoice?: Markup) => Markup} */
function draftButtons(draft, cancelChoice) {
  const next = draft.nextWay && draft.label(draft.nextWay);
  return html`${cancelChoice ?? [quietButton(words.cancel, () => draft.cancel()), quietButton(words.back, () => draft.back())]}
  ${
    next && !cancelChoice
      ? html`<button
          type="button"
          class="button turn"
          data-repeats="turn"
          data-scope
          aria-label=${words.tryInstead(next)}
          @click=${() => draft.turn()}
        >
          ${icon("turn")}<span>${next}</span>
        </button>`
      : nothing
  }`;
}

/** @type {(match: Stage["match"]) => string[]} The hints that the game puts in its scene. */
const hintsOf = (match) => partsOf(match).flatMap((part) => (part.kind === "note" && part.hint ? part.text : []));

/** @param {Stage} stage */
function hintFor(stage) {
  const { match, choice } = stage;
  const lit = choice.lit.length > 0;
  if (choice.picks || standingCompound(stage)) return lit ? words.pickHereOrThere : "";
  if (choice.begun && lit) return choice.loose.length ? words.buttonOrLit : words.chooseNext;
  if (choice.begun) return choice.moves.length > 1 ? words.chooseOne : "";
  if (match.optional) return words.mayMove;
  if (lit) return words.chooseLit;
  if (!match.legal.length)
    return match.acting.every((name) => match.prompt?.includes(name)) ? "" : words.waitingFor(match.acting);
  // With secrets, such a question is shown for a moment even if it answers itself.
  if (!match.secrets || match.legal.length > 1 || match.compounds.length) return words.yourTurn;
  return hintsOf(match).length ? "" : words.onlyMove;
}
