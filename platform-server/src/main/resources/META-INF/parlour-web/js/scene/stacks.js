// Where the tokens on one spot stand. Everything is measured in the spot's width, from its middle.

/** @import { Point, Token } from "./types.js" */

/**
 * @typedef {object} Room
 * @property {number} width of the part of the spot that tokens may share
 * @property {number} height
 * @property {number} [y] of that part's middle
 * @property {number} [alone] the size of a token that stands alone, at first 1
 * @property {(x: number, y: number) => Point} [point] where a token stands that has a point of its own
 */

/**
 * @typedef {object} Stand
 * @property {number} x
 * @property {number} y
 * @property {number} size 1 suits a whole spot
 * @property {number} count how many it tops, itself included, or 0 if it lies under another
 */

/** A few pawns are counted at a glance. */
const MOST_PAWNS_APART = 3;
const LAYERS_SHOWN = 6;
const LAYER_HEIGHT = 0.055;
const BLOCK_WIDTH = 0.93;
const SIZE_ON_A_POINT = 0.52;

/** How much of its size each shape takes, across and down. Pawns stand partly in front of each other. */
const FOOTPRINTS = { pawn: [0.68, 0.8], disc: [0.82, 0.82] };

/**
 * @param {Token[]} tokens
 * @param {Room} room
 * @returns {Stand[]} one for each token
 */
export function standsOf(tokens, room) {
  const stacks = stacksOf(tokens);
  const loose = stacks.filter(([index]) => tokens[index].x === undefined);
  const ground = groundOf(loose, tokens);
  const sharing = loose.filter((stack) => stack !== ground);
  const places = inRows(
    sharing.map(([index]) => tokens[index]),
    room,
  );
  /** @type {Stand[]} */
  const stands = [];
  for (const stack of stacks) {
    const { x, y, shape } = tokens[stack[0]];
    const place =
      x !== undefined && y !== undefined
        ? { ...(room.point?.(x, y) ?? { x: x - 0.5, y: y - 0.5 }), size: SIZE_ON_A_POINT }
        : (places[sharing.indexOf(stack)] ?? inRows([tokens[stack[0]]], room)[0]);
    // A stack is drawn narrower, so that it rises no higher than one token would reach.
    const rise = shape === "pawn" ? 0 : Math.min(stack.length, LAYERS_SHOWN) - 1;
    const size = place.size / (1 + rise * LAYER_HEIGHT);
    stack.forEach((index, depth) => {
      const layer = Math.max(0, rise - (stack.length - 1 - depth));
      const count = depth === stack.length - 1 ? stack.length : 0;
      stands[index] = { x: place.x, y: place.y + (rise / 2 - layer) * LAYER_HEIGHT * size, size, count };
    });
  }
  return stands;
}

/**
 * Tokens that follow each other and look alike make a stack. Only its top can be chosen, so a token with other moves
 * than the next stays out of it.
 * @param {Token[]} tokens
 * @returns {number[][]} indexes, from the bottom of each stack
 */
function stacksOf(tokens) {
  /** @type {(token: Token) => string} */
  const looks = ({ shape, owner, colour, symbol, label, about, picture, rotation, emphasis, x, y }) =>
    JSON.stringify([shape, owner, colour, symbol, label, about, picture, rotation, emphasis === "dimmed", x, y]);
  /** @type {number[][]} */
  const runs = [];
  tokens.forEach((token, index) => {
    const under = tokens[index - 1];
    const alike = under && looks(under) === looks(token) && (!under.moves || `${under.moves}` === `${token.moves}`);
    if (alike) runs.at(-1)?.push(index);
    else runs.push([index]);
  });
  return runs.flatMap((run) => {
    const { shape, x } = tokens[run[0]];
    return shape === "pawn" && x === undefined && run.length <= MOST_PAWNS_APART ? run.map((index) => [index]) : [run];
  });
}

/**
 * What the others stand on: a first block that is the only one, or a first disc among pawns.
 * @type {(stacks: number[][], tokens: Token[]) => number[] | undefined}
 */
function groundOf(stacks, tokens) {
  const [first, ...rest] = stacks.map(([index]) => tokens[index].shape);
  const bears = first !== "pawn" && rest.every((shape) => shape === "pawn" || (first === "block" && shape === "disc"));
  return bears && stacks[0]?.length === 1 ? stacks[0] : undefined;
}

/**
 * In as many rows as let them be largest.
 * @type {(tokens: Token[], room: Room) => {x: number, y: number, size: number}[]}
 */
function inRows(tokens, { width, height, y = 0, alone = 1 }) {
  const count = tokens.length;
  const all = (/** @type {string[]} */ ...shapes) => tokens.every(({ shape }) => shapes.includes(shape));
  const round = all("pawn", "disc") && !tokens.some(({ picture }) => picture);
  const [wide, high] = round ? FOOTPRINTS[all("pawn") ? "pawn" : "disc"] : [1, 1];
  if (count === 1) return [{ x: 0, y, size: round ? alone : Math.min(alone, width / BLOCK_WIDTH) }];
  /** @type {(across: number) => number} */
  const sizeWith = (across) => Math.min(alone, width / across / wide, height / Math.ceil(count / across) / high);
  const across = tokens.reduce((best, _, index) => (sizeWith(index + 1) > sizeWith(best) ? index + 1 : best), 1);
  const [rows, size] = [Math.ceil(count / across), sizeWith(across)];
  return tokens.map((_, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    return { x: ((index % across) - (inRow - 1) / 2) * wide * size, y: y + (row - (rows - 1) / 2) * high * size, size };
  });
}
