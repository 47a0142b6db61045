/** @import { Created, Game, Match, Setup } from "./types.js" */
import { language, words } from "../text/words.js";

const PATIENCE_MILLIS = 20_000;

/** A request that failed, with a sentence for the player. Its status is 0 if no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * Whether the same request may well succeed later.
 * @param {unknown} error
 */
export const isPassing = (error) =>
  error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status > 501);

/**
 * Gets, or with a body posts. A token travels only in the header.
 * @template T
 * @param {string} path
 * @param {{token?: string, body?: object, query?: Record<string, string>}} [request]
 * @returns {Promise<T>}
 */
async function call(path, { token, body, query } = {}) {
  let response, answer;
  try {
    response = await fetch(`/api/${path}?${new URLSearchParams({ lang: language, ...query })}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MILLIS),
    });
    answer = await response.json();
  } catch {
    throw new ApiError(0, words.unreachable);
  }
  if (!response.ok) throw new ApiError(response.status, answer.error);
  return answer;
}

const part = encodeURIComponent;

export const api = {
  /** @type {() => Promise<Game[]>} */
  games: () => call("games"),
  /** @type {(game: string) => Promise<{rules: string}>} */
  rules: (game) => call(`games/${part(game)}/rules`),
  /** @type {(players: string[], name: string) => Promise<{message: string, name: string}>} */
  addPlayer: (players, name) => call("roster", { body: { players, name } }),
  /** @type {(setup: Setup) => Promise<Created>} */
  create: (setup) => call("matches", { body: setup }),
  /** @type {(record: Blob) => Promise<Created>} */
  open: (record) => call("records", { body: record }),
  /** @type {(id: string, name: string) => Promise<{token: string}>} */
  join: (id, name) => call(`matches/${part(id)}/seats`, { body: { name } }),
  /** @type {(id: string, token?: string, since?: number) => Promise<Match>} */
  match: (id, token, since) =>
    call(`matches/${part(id)}`, { token, query: since === undefined ? {} : { since: `${since}` } }),
  /** @type {(id: string, token?: string) => Promise<Match>} The same, without keeping its timers running. */
  glance: (id, token) => call(`matches/${part(id)}`, { token, query: { glance: "true" } }),
  /** @type {(id: string, token: string | undefined, decision: string | null, move: string) => Promise<Match>} */
  move: (id, token, decision, move) => call(`matches/${part(id)}/moves`, { token, body: { decision, move } }),
  /** @type {(id: string, token: string | undefined, bot: string) => Promise<unknown>} */
  handToBot: (id, token, bot) => call(`matches/${part(id)}/bot`, { token, body: { bot } }),
  /** @type {(id: string, step: number, token?: string) => Promise<Match>} */
  step: (id, step, token) => call(`matches/${part(id)}/steps/${step}`, { token }),
};

/** What the browser fetches by itself. */
export const urls = {
  /** @type {(game: string, file: string) => string} */
  picture: (game, file) => `/api/games/${part(game)}/pictures/${part(file)}`,
  /** @type {(id: string) => string} */
  events: (id) => `/api/matches/${part(id)}/events`,
  /** @type {(id: string) => string} */
  record: (id) => `/api/matches/${part(id)}/record`,
  /** @type {(text: string) => string} */
  qr: (text) => `/api/qr?text=${part(text)}`,
};

/** @param {string} id */
export async function findGame(id) {
  const game = (await api.games()).find((each) => each.id === id);
  if (!game) throw new ApiError(404, words.noSuchGame(id));
  return game;
}
