// The service worker only shows notices. It answers no request and stores nothing, so it cannot serve an old client
// or keep a secret.

/** @typedef {{match: string, key: string, title: string, body: string}} Notice The key is the same for the same news. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {Notice} notice */
async function show({ match, key, title, body }) {
  const [shown] = await worker.registration.getNotifications({ tag: match });
  // Both the server and an open page may tell of one turn, which must alert only once.
  const options = { body, tag: match, renotify: shown?.data !== key, data: key, icon: "icon-192.png" };
  await worker.registration.showNotification(title, options);
}

/** @param {Notification} notification */
async function openMatch(notification) {
  notification.close();
  const address = `${worker.registration.scope}#/match/${encodeURIComponent(notification.tag)}`;
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (windows.find(({ url }) => url.startsWith(address))?.focus() ?? worker.clients.openWindow(address));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
worker.addEventListener("message", (event) => event.waitUntil(show(event.data)));
worker.addEventListener("notificationclick", (event) => event.waitUntil(openMatch(event.notification)));
