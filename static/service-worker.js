// Keeps one whole version of the site, for use with no network.
//
// The site builder defines `site` above this line. It holds the page itself and the hash of each
// file that the page names, so what is kept is of one version even if the host is being updated.
/* global site */

/** How long a silent server may delay the page, in milliseconds. */
const patience = 3000;
const { scope } = self.registration;
const family = `mrplay ${scope} `;
const cacheName = family + site.version;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(Object.entries(site.assets).map(([name, integrity]) => new Request(name, { integrity })));
  await self.skipWaiting(); // an open page has loaded all that it will ever need
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The server's page comes first, so that an update shows at once. It names its own version's files. */
async function page(request) {
  const silence = new Promise((resolve) => setTimeout(resolve, patience));
  const response = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => {}), silence]);
  if (response && response.status < 500) return response;
  return new Response(site.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

const asset = async (request) => (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [name] = request.url.slice(scope.length).split(/[?#]/);
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (request.mode === "navigate" && ["", "index.html"].includes(name)) event.respondWith(page(request));
  else if (Object.hasOwn(site.assets, name)) event.respondWith(asset(request));
});
