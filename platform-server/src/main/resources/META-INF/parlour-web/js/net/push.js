// Notices of this browser's matches: from the server by Web Push, and from a page that is open but not in use.
import { language } from "../text/words.js";
import { api } from "./api.js";
import { keyring } from "./keyring.js";
import { storage } from "./storage.js";

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registration;
/** @type {Promise<PushSubscriptionJSON | undefined> | undefined} */
let subscription;

/** Plain HTTP has no service worker, and an iPhone notifies only from its Home Screen. */
export const canNotify = () => "serviceWorker" in navigator && "Notification" in window;

export const wantsNotices = () =>
  canNotify() && Boolean(storage.get("notify")) && Notification.permission === "granted";

/** Nothing, where the browser or its settings allow none. */
export const serviceWorker = () =>
  (registration ??= Promise.resolve()
    .then(() => navigator.serviceWorker.register("sw.js"))
    .then(() => navigator.serviceWorker.ready)
    .catch(() => undefined));

async function subscribe() {
  const [worker, { key }] = await Promise.all([serviceWorker(), api.pushKey()]);
  // A server with another database has another key, and the old subscription would refuse it.
  if (storage.get("pushKey") !== key) await (await worker?.pushManager.getSubscription())?.unsubscribe();
  storage.set("pushKey", key);
  return (await worker?.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }))?.toJSON();
}

/** Nothing, if the browser cannot reach its push service just now. */
const currentSubscription = () => (subscription ??= subscribe().catch(() => (subscription = undefined)));

/**
 * Has the server send notices for these seats, if they are wanted, and says whether it will.
 * @type {(id: string, tokens: string[], looking: boolean) => Promise<boolean>}
 */
export async function followByPush(id, tokens, looking) {
  const address = wantsNotices() && (await currentSubscription());
  if (!address) return false;
  const answers = await Promise.allSettled(tokens.map((token) => api.subscribe(id, token, address, looking)));
  const followed = answers.some(({ status }) => status === "fulfilled");
  if (followed) storage.set(`push.${id}`, `${language} ${address.endpoint}`);
  return followed;
}

/**
 * Subscribes again to each unfinished match whose language or push address has changed.
 * Says whether any match is subscribed to.
 */
export async function followAllByPush() {
  const address = wantsNotices() && (await currentSubscription());
  if (!address) return false;
  let followed = false;
  for (const { id, tokens, over } of keyring.entries()) {
    const known = storage.get(`push.${id}`) === `${language} ${address.endpoint}`;
    if (known || (!over && (await followByPush(id, tokens, false)))) followed = true;
  }
  return followed;
}

/** @type {(id: string, tokens: string[]) => Promise<unknown>} */
export async function unfollow(id, tokens) {
  const { endpoint } = (wantsNotices() && (await currentSubscription())) || {};
  return endpoint && Promise.allSettled(tokens.map((token) => api.act(id, token, "unsubscribe", { endpoint })));
}

/** The server drops each seat's subscription when the push service next says that it is gone. */
export async function stopPush() {
  subscription = undefined;
  await (await (await serviceWorker())?.pushManager?.getSubscription())?.unsubscribe();
}

/** @param {{match: string, key: string, title: string, body: string}} notice */
export async function showNotice(notice) {
  if (wantsNotices()) (await serviceWorker())?.active?.postMessage(notice);
}

/** @param {string} id */
export async function clearNotice(id) {
  const worker = wantsNotices() ? await serviceWorker() : undefined;
  (await worker?.getNotifications({ tag: id }))?.forEach((notification) => notification.close());
}
