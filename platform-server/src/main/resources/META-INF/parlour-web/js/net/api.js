/** @import { Created, Game, Match, Schemas, Setup } from "./types.js" */
import { language, words } from "../text/words.js";

const TIMEOUT_MILLIS = 20_000;
const RETRY_MILLIS = 1000;
const SVG = "image/svg+xml";

/** A request that failed, with a sentence for the player. Its status is 0 if no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {Partial<Schemas["Error"]>} [answer] the server's own
   */
  constructor(status, message, answer = {}) {
    super(message);
    this.status = status;
    this.answer = answer;
  }
}

/**
 * Whether the same request may well succeed later.
 * @param {unknown} error
 */
export const isTransient = (error) =>
  error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status > 501);

/**
 * Sends a request that is safe to repeat until it gets through, or the page is left.
 * @template T
 * @param {() => Promise<T>} request
 * @param {AbortSignal} signal
 * @param {(error: unknown) => void} [failed]
 */
export async function untilAnswered(request, signal, failed) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      // Someone who is told to slow down must hear of it.
      if (!isTransient(error) || signal.aborted || (error instanceof ApiError && error.status === 429)) throw error;
      failed?.(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
    }
  }
}

/** For a token, or a request's id. Plain HTTP has no `crypto.randomUUID`. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * Nothing, if the request's token holds no seat: the host has freed it, or an older backup was restored.
 * @param {Promise<Match>} request
 */
export const unlessSeatLost = (request) =>
  request.catch((error) => {
    if (error instanceof ApiError && (error.status === 401 || error.status === 403)) return undefined;
    throw error;
  });

/**
 * For what the page does by itself, which another tab may have done first.
 * @param {Promise<Match>} request
 */
export const unlessStale = (request) =>
  request.catch((error) => {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
  });

/** @type {(path: string, query?: Record<string, string>) => string} Relative, since Parlour may be under any path. */
const address = (path, query) => `api/${path}?${new URLSearchParams({ lang: language, ...query })}`;

/** @type {(token?: string) => Record<string, string>} A token travels only in this header. */
const authorization = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/**
 * Gets, or with a body posts.
 * @template T
 * @param {string} path
 * @param {{token?: string, body?: object, query?: Record<string, string>, keepalive?: boolean, timeoutMillis?: number}} [request]
 * @returns {Promise<T>}
 */
export async function call(path, { token, body, query, keepalive, timeoutMillis = TIMEOUT_MILLIS } = {}) {
  let response, answer;
  try {
    response = await fetch(address(path, query), {
      method: body ? "POST" : "GET",
      headers: { ...(body && { "Content-Type": "application/json" }), ...authorization(token) },
      body: body instanceof Blob ? body : JSON.stringify(body),
      cache: "no-store",
      keepalive,
      signal: AbortSignal.timeout(timeoutMillis),
    });
    answer = await (response.headers.get("Content-Type") === SVG ? response.text() : response.json());
  } catch {
    // A proxy's refusal is not JSON.
    if (response && !response.ok) throw new ApiError(response.status, words.refusedWith(response.status));
    throw new ApiError(0, words.unreachable);
  }
  if (!response.ok) throw new ApiError(response.status, answer.error ?? words.refusedWith(response.status), answer);
  return answer;
}

const part = encodeURIComponent;
const GLANCE = { glance: "true" };

/** @type {(since?: number) => Record<string, string> | undefined} */
const sinceQuery = (since) => (since === undefined ? undefined : { since: `${since}` });

export const api = {
  /** @type {() => Promise<Game[]>} */
  games: () => call("games"),
  /** @type {() => Promise<{code: string, name: string}[]>} */
  languages: () => call("languages"),
  /** @type {(game: string) => Promise<{html: string}>} */
  rules: (game) => call(`games/${part(game)}/rules`),
  /** @type {(players: string[], name: string) => Promise<{message: string, name: string}>} */
  addPlayer: (players, name) => call("roster", { body: { players, name } }),
  /** @type {(setup: Setup) => Promise<Created>} */
  create: (setup) => call("matches", { body: setup }),
  /** @type {(file: Blob, record?: string) => Promise<Created>} Of a file of several records, the one with this number. */
  open: (file, record) => call("records", { body: file, query: record ? { record } : undefined }),
  /** @type {(id: string, guest: {name: string, token: string, pin?: string, team?: number, invitation?: string}) => Promise<unknown>} */
  join: (id, guest) => call(`matches/${part(id)}/seats`, { body: guest }),
  /** @type {(id: string, name: string, pin: string) => Promise<{token: string}>} */
  recover: (id, name, pin) => call(`matches/${part(id)}/recover`, { body: { name, pin } }),

  /** @type {() => Promise<{key: string}>} */
  pushKey: () => call("push"),

  /** @type {(id: string, token: string, subscription: PushSubscriptionJSON, looking: boolean) => Promise<unknown>} */
  subscribe: (id, token, body, looking) =>
    call(`matches/${part(id)}/subscribe`, { token, body, query: looking ? undefined : GLANCE }),

  /** @type {(id: string, token: string) => Promise<unknown>} It is sent even if the tab is closing. */
  away: (id, token) => call(`matches/${part(id)}/away`, { token, body: {}, keepalive: true }),

  /** @type {(id: string, token?: string, since?: number) => Promise<Match>} A hidden page does not count as present. */
  match: (id, token, since) =>
    call(`matches/${part(id)}`, { token, query: { ...sinceQuery(since), ...(document.hidden && GLANCE) } }),
  /** @type {(id: string, token?: string) => Promise<Match>} The same, without being present or keeping timers running. */
  glance: (id, token) => call(`matches/${part(id)}`, { token, query: GLANCE }),
  /** @type {(id: string, token: string | undefined, route: string, body: object) => Promise<Match>} */
  act: (id, token, route, body) => call(`matches/${part(id)}/${route}`, { token, body }),
  /** @type {(id: string, token: string) => Promise<{id: string}>} */
  rematch: (id, token) => call(`matches/${part(id)}/rematch`, { token, body: {} }),
  /** @type {(id: string, step: number, since?: number) => Promise<Match>} */
  step: (id, step, since) => call(`matches/${part(id)}/steps/${step}`, { query: sinceQuery(since) }),
  /** @type {(id: string) => Promise<Schemas["Review"]>} The first request starts the review. */
  review: (id) => call(`matches/${part(id)}/review`, { body: {} }),

  /** @type {(id: string) => Promise<Schemas["Record"]>} */
  record: (id) => call(`matches/${part(id)}/record`),

  /** @type {(text: string) => Promise<string>} A picture's address. The text is posted, since it may be a secret. */
  qr: async (text) => `data:${SVG},${part(await call("qr", { body: { text } }))}`,
  /** @type {(id: string, token: string | undefined, signal: AbortSignal) => Promise<Response>} EventSource cannot send a token. */
  events: (id, token, signal) =>
    fetch(address(`matches/${part(id)}/events`), { headers: authorization(token), cache: "no-store", signal }),
};

/** What the browser fetches by itself. */
export const urls = {
  /** Rises with each build of a playtest, so that a changed picture is fetched again. */
  build: 0,
  /** @type {(game: string, file: string) => string} */
  picture: (game, file) => `api/games/${part(game)}/pictures/${part(file)}${urls.build ? `?build=${urls.build}` : ""}`,
  /** @type {(id: string) => string} */
  record: (id) => `api/matches/${part(id)}/record`,
};

/** @param {string} id */
export async function findGame(id) {
  const game = (await api.games()).find((each) => each.id === id);
  if (!game) throw new ApiError(404, words.noSuchGame(id));
  return game;
}

/** @type {(id: string, tokens: string[]) => Promise<Match[]>} The match as each token that still holds a seat sees it. */
export async function glancesWith(id, tokens) {
  const views = await Promise.all(tokens.map((token) => unlessSeatLost(api.glance(id, token))));
  return views.filter((view) => view !== undefined);
}

/** @type {(id: string, tokens: string[]) => Promise<string[]>} Whose seats these tokens hold. */
export const playersOf = async (id, tokens) => (await glancesWith(id, tokens)).flatMap(({ you }) => you ?? []);
