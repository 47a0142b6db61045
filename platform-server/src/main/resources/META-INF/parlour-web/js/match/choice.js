/** @import { Compound, Match } from "../net/types.js" */
/** @import { Look } from "../scene/types.js" */
/** @import { Draft } from "./draft.js" */
import { isFingerPress } from "../input/pointer.js";
import { among, Carriers, isPiece, isSpot } from "./carriers.js";
import { builds, Picks, wordsOf } from "./picks.js";

/** More ways than this are not gone through one click at a time. */
const MOST_WAYS = 24;

/**
 * A decision, or the next part of a draft, that is being made by clicking. Choosing an element narrows the choice to
 * its moves: a card, then its target. A last move on a board or a card is played at once. Any other is left to a button,
 * which says what it will do, and so is a card that a finger touches, since that may be only to read it.
 */
export class Choice {
  #match;
  #play;
  #changed;
  #carriers;
  /** @type {{look?: Look, moves: string[], lifted?: boolean}[]} Each click so far, and the moves that it left. */
  #clicks = [];
  /** @type {Picks | undefined} The compound move that is being built. */
  picks;
  /** @type {Map<string, string>} What is in each field. It is handed on until the player's move is accepted. */
  typed = new Map();
  /** @type {Map<string, string>} What was in the fields of the player's last move, in case they want to change it. */
  #sent = new Map();
  /** @type {string[]} The labels of the buttons for moves that nobody waits for, in the order in which they came. */
  offered = [];

  /**
   * @param {Match} match
   * @param {(move: string, picks?: Picks) => unknown} play a move, or the last part of one, or what a form has built
   * @param {() => void} changed
   * @param {Draft} [draft] takes the moves that are only parts
   */
  constructor(match, play, changed, draft) {
    this.#match = match;
    this.#play = play;
    this.#changed = changed;
    this.#carriers = new Carriers(match);
    this.draft = draft;
  }

  /**
   * Goes on in a later state of the match, if that still asks the same, and says whether it does. So another seat's
   * answer does not undo a choice that is half made.
   * @param {Match} match
   */
  follows(match) {
    /** @param {Match} each */
    const question = ({ decision, legal, compounds, draft }) => [decision, legal, compounds, draft?.text];
    if (!match.decision || !isSame(question(match), question(this.#match))) return false;
    this.#match = match;
    this.#carriers = new Carriers(match);
    this.#clicks = this.#clicks.map(({ look, ...click }) => ({
      ...click,
      look: look && this.#carriers.all.find((each) => isSame(each.moves, look.moves)),
    }));
    return true;
  }

  /**
   * Takes over what still makes sense of the same player's last choice: what was typed, a form that is still offered,
   * and a card that was picked up while a draft was being drawn.
   * @param {Choice} before
   */
  inherit(before) {
    const [match, { picks }, card] = [this.#match, before, before.#clicks[0]?.look];
    if (match.you !== before.#match.you) return;
    [this.typed, this.#sent] = [before.typed, before.#sent];
    if (match.optional) this.offered = before.offered;
    if (match.draft?.text === before.#match.draft?.text) {
      const compound = picks && match.compounds.find((each) => wordsOf(each) === wordsOf(picks.compound));
      this.picks = compound && this.newPicks(compound);
      if (this.picks && picks && isSame(compound, picks.compound)) this.picks.counts = picks.counts;
    } else if (match.draft && card && "id" in card) {
      const same = this.lit.find((look) => "id" in look && look.id === card.id && this.canDrag(look));
      if (same) this.#clicks = [{ look: same, moves: this.#movesOn(same), lifted: true }];
    }
  }

  /** Empties the fields, once their move has been accepted. */
  noteSent() {
    this.#sent.clear();
    this.typed.forEach((text, field) => this.#sent.set(field, text));
    this.typed.clear();
  }

  /** Fills the fields as they were for the last move. */
  recallSent() {
    this.#sent.forEach((text, field) => this.typed.set(field, text));
  }

  /** The moves that are still in question. */
  get moves() {
    return this.#clicks.at(-1)?.moves ?? this.#match.legal;
  }

  get begun() {
    return this.#clicks.length > 0;
  }

  /** The elements that would take the choice further. */
  get lit() {
    return this.#carriers.all.filter((look) => this.stateOf(look) === "lit");
  }

  /** The moves that no element tells apart and no compound move builds, which need buttons. */
  get loose() {
    // Somebody who is not waited for has only seconds, and does not look for a panel that glows.
    const unasked = this.#match.optional && !this.begun;
    const carried = new Set(this.lit.flatMap((look) => (unasked && "seat" in look ? [] : (look.moves ?? []))));
    const compounds = this.begun ? [] : this.#match.compounds;
    return this.moves.filter((move) => !carried.has(move) && !compounds.some((compound) => builds(compound, move)));
  }

  /** @param {string} move */
  label(move) {
    return Object.hasOwn(this.#match.labels, move) ? this.#match.labels[move] : (this.draft?.label(move) ?? move);
  }

  /**
   * A "spare" element is a neighbour of the first one chosen, such as another card: choosing it starts again.
   * @param {Look} look
   * @returns {"idle" | "lit" | "chosen" | "spare"}
   */
  stateOf(look) {
    if (!look.moves) return "idle";
    const picks = this.#picksFor(look);
    if (picks) return picks.stateOf(look);
    if (this.#clicks.some((click) => click.look === look) || this.#partOn(look)) return "chosen";
    const all = this.#movesOn(look);
    const target = this.#carriers.isOnlyATarget(look, all);
    if (!this.begun) return all.length && !target ? "lit" : "idle";
    const count = among(look, this.moves).length;
    const [first, last] = [this.#clicks[0].look, this.#clicks[this.#clicks.length - 1]];
    // What is picked up is always put down somewhere, even if it has only one place to go.
    const awaited = last.lifted ? isSpot(look) : target && last.look && isPiece(last.look);
    if (count > 0 && (count < this.moves.length || awaited)) return "lit";
    return !target && all.length && first && this.#carriers.inOnePart(first, look) ? "spare" : "idle";
  }

  /**
   * Whether choosing it would change an earlier part of the draft, and not add the next.
   * @param {Look} look
   */
  changesEarlier(look) {
    return Boolean(this.#match.draft) && !this.begun && !this.picks && !among(look, this.#match.legal).length;
  }

  /**
   * @param {Look} look
   * @returns {string} the label of the one move that choosing it would leave, or ""
   */
  playedBy(look) {
    const state = this.stateOf(look);
    if (state === "idle" || state === "chosen" || this.picks) return "";
    const moves = this.#left(look);
    return moves.length === 1 ? this.label(moves[0]) : "";
  }

  /**
   * Whether quick clicks on it all count: it is a heap to pick from, or each click turns what was tried there.
   * @param {Look} look
   */
  repeats(look) {
    const part = this.#partOn(look);
    return Boolean(part ? this.draft?.hasOtherWays(part) : this.picks?.standsForMany(look));
  }

  /**
   * @param {Look} look
   * @param {boolean} [byFinger]
   */
  choose(look, byFinger = isFingerPress()) {
    const [state, part] = [this.stateOf(look), this.#partOn(look)];
    this.picks = this.#picksFor(look);
    if (this.picks) {
      this.picks.choose(look);
      return this.#changed();
    }
    if (part) return this.repeats(look) ? this.draft?.tryOneOf(this.#movesOn(look)) : this.draft?.remove(part);
    if (state === "chosen") return this.#goBack(this.#clicks.findIndex((click) => click.look === look));
    const moves = this.#left(look);
    const click = { look, moves };
    this.#clicks = state === "spare" ? [click] : [...this.#clicks, click];
    if (moves.every((move) => this.draft?.isPart(move))) {
      // Moving an earlier part to another place keeps the rest of it, so nothing more is asked.
      const changes = !moves.some((move) => this.#match.legal.includes(move)) && !isPiece(look);
      if (changes || (moves.length <= MOST_WAYS && !this.lit.length)) return this.#try(moves);
    } else if (moves.length === 1 && this.#playsAtOnce(look, moves[0], byFinger)) {
      this.#clicks.pop();
      return this.#play(moves[0]);
    }
    this.#changed();
  }

  /**
   * What a button does.
   * @param {string[]} moves
   */
  narrow(moves) {
    if (moves.length === 1) return this.draft?.isPart(moves[0]) ? this.#try(moves) : this.#play(moves[0]);
    this.#clicks.push({ moves });
    this.#changed();
  }

  /** @param {Picks} picks */
  submit(picks) {
    return picks.isComplete ? this.#play(picks.text, picks) : undefined;
  }

  /**
   * Whether it is a piece that waits, once chosen, to be put down, or a card that has places to go or to be tried.
   * @param {Look} look
   */
  canDrag(look) {
    if (this.#picksFor(look) || !(isPiece(look) || this.#carriers.isCard(look))) return false;
    const moves = this.#movesOn(look);
    if (isPiece(look)) return moves.length > 1 || !this.#carriers.endsOnABoard(look, moves[0]);
    const places = moves.filter((move) => this.#carriers.isOnASpot(move));
    return places.length > 1 || places.some((move) => this.draft?.isPart(move));
  }

  /**
   * Chooses it to be dragged, which plays nothing.
   * @param {Look} look
   */
  lift(look) {
    const [part, earlier] = [this.#partOn(look), this.stateOf(look) === "lit" ? this.#clicks : []];
    const moves = (earlier.length ? this.#left(look) : this.#movesOn(look)).filter((move) => move !== part);
    this.#clicks = [...earlier, { look, moves, lifted: true }];
    this.#changed();
  }

  /** @param {Compound} compound */
  newPicks(compound) {
    return new Picks(compound, () => this.#carriers.all, this.typed, this.#match.draft?.parts.length ?? 0);
  }

  cancel() {
    this.picks = undefined;
    this.#goBack(0);
  }

  /** @param {string[]} moves */
  #try(moves) {
    this.cancel();
    return this.draft?.tryOneOf(moves);
  }

  /** @type {(look: Look, move: string, byFinger: boolean) => boolean} */
  #playsAtOnce(look, move, byFinger) {
    return this.#carriers.endsOnABoard(look, move) || (!byFinger && (this.#carriers.isCard(look) || "seat" in look));
  }

  /** @type {(look: Look) => string[]} Its legal moves, or else those that would change an earlier part of the draft. */
  #movesOn(look) {
    const moves = among(look, this.#match.legal);
    return moves.length || !this.#match.draft ? moves : (look.moves ?? []).filter((move) => this.draft?.isPart(move));
  }

  /** @type {(look: Look) => string[]} The moves that choosing it would leave. */
  #left(look) {
    return this.begun && this.stateOf(look) === "lit" ? among(look, this.moves) : this.#movesOn(look);
  }

  /** @type {(look: Look) => string | undefined} The part of the draft that it shows, unless it is now for something else. */
  #partOn(look) {
    if (!this.changesEarlier(look)) return undefined;
    return this.#match.draft?.parts.findLast(({ text }) => look.moves?.includes(text))?.text;
  }

  /**
   * The compound move that choosing the element would add to, or begin.
   * @param {Look} look
   */
  #picksFor(look) {
    if (this.picks || this.begun || !this.#match.decision || among(look, this.#match.legal).length) return this.picks;
    return this.#match.compounds
      .map((compound) => this.newPicks(compound))
      .find((picks) => picks.stateOf(look) === "lit");
  }

  /** @param {number} clicks */
  #goBack(clicks) {
    this.#clicks.length = clicks;
    this.#changed();
  }
}

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
