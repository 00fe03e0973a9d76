// The service worker. It keeps nothing: every page and every answer comes from the server.
// The server defines OFFLINE_PAGES before this text (offline.html, in each language) and their OFFLINE_POLICY.

const BEHIND_A_PROXY = [502, 503, 504];

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const path = event.request.url.slice(registration.scope.length);
  const isPage = event.request.mode === "navigate" && /^($|[?#]|(t|r|learn)\/)/.test(path);
  if (!isPage) return;
  event.respondWith(fetch(event.request).then((page) => (BEHIND_A_PROXY.includes(page.status) ? offline() : page), offline));
});

function offline() {
  const chosen = new URLSearchParams(location.search).get("language");
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store", "Content-Security-Policy": OFFLINE_POLICY };
  return new Response(OFFLINE_PAGES[chosen] ?? OFFLINE_PAGES.en, { status: 503, headers });
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});

/** In a tab that shows it, or else the home page. A tab at another table is left alone. */
async function openTable({ table, seat }) {
  const address = new URL(`t/${table}`, registration.scope).href;
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const at = (wanted) => tabs.find(({ url }) => url.split(/[?#]/)[0] === wanted);
  const tab = at(address) ?? at(registration.scope);
  if (!tab) return clients.openWindow(address);
  tab.postMessage({ table, seat });
  return tab.focus();
}
