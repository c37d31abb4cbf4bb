// Keeps each build whole in a cache of its own. The build fills in the folder and the list.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "ASSET_FOLDER";
const FILES = ["FILE_LIST"];
const SCOPE = worker.registration.scope;
const CACHE = `${SCOPE} ${FOLDER}`;

/** @returns {Promise<void>} */
async function install() {
  const page = await fetch(SCOPE, { cache: "reload" });
  if (!(await page.clone().text()).includes(FOLDER)) throw new Error("The page is of another build.");
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("manifest.webmanifest", { cache: "reload" }), ...FILES]);
  await cache.put(SCOPE, page);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${SCOPE} `) && name !== CACHE);
  // The build before this one stays, for the tabs that still run it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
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
