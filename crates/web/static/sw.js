// Keeps each build whole in a cache of its own. The build fills in the folder and the list.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "ASSET_FOLDER";
const FILES = ["FILE_LIST"];
const SCOPE = worker.registration.scope;
const CACHE = `${SCOPE} ${FOLDER}`;

/** @returns {Promise<void>} */
async function install() {
  const page = await fetch(SCOPE, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(FOLDER)) throw new Error("The page is of another build.");
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("manifest.webmanifest", { cache: "reload" }), ...FILES]);
  // A fresh response, as a redirected one cannot answer a navigation.
  await cache.put(SCOPE, new Response(html, { headers: page.headers }));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${SCOPE} `) && name !== CACHE);
  const pages = await Promise.all(older.map((cacheName) => caches.match(SCOPE, { cacheName })));
  // The last whole build before this one stays, for the tabs that still run it.
  const previous = older.filter((_, index) => pages[index]).pop();
  await Promise.all(older.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const options = { ignoreVary: true };
  const own = await caches.match(url, { ...options, cacheName: CACHE });
  return own ?? (await caches.match(url, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const ours = event.request.method === "GET" && event.request.url.startsWith(SCOPE);
  if (ours) event.respondWith(respond(event.request));
});
