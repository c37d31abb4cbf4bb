// Keeps each build whole in a cache of its own. The build fills in the folder and the lists.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "ASSET_FOLDER";
const FILES = ["FILE_LIST"];
/** @type {Record<string, string[]>} The files of each language but English. */
const LANGUAGES = { LANGUAGE_FILES: [] };
const SCOPE = worker.registration.scope;
const CACHE = `${SCOPE} ${FOLDER}`;

/**
 * A file's key in the cache. `index.html` and its folder share a key, since hosts differ in which they serve.
 * @type {(url: string) => string}
 */
const address = (url) => url.replace(/(index\.html)?([?#].*)?$/, "");

/**
 * A file outside the build's folder may be stale in the browser's own cache.
 * @type {(file: string) => Request}
 */
const request = (file) => new Request(file, { cache: file.startsWith(FOLDER) ? "default" : "reload" });

/**
 * Caches the page after the files that it needs.
 * @returns {Promise<void>}
 */
async function keepBuild() {
  const page = await fetch("index.html", { cache: "reload" });
  const html = await page.text();
  if (!html.includes(FOLDER)) throw new Error("The page is of another build.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(request));
  // A fresh response, as a redirected one cannot answer a navigation.
  await cache.put(SCOPE, new Response(html, { headers: page.headers }));
}

/**
 * Caches a language once the player has used it. After a failure, the next visit tries again.
 * @param {string} tag
 * @returns {Promise<void>}
 */
async function keepLanguage(tag) {
  if (Object.hasOwn(LANGUAGES, tag)) await (await caches.open(CACHE)).addAll(LANGUAGES[tag].map(request));
}

/**
 * Fills the cache again if another app on the origin has deleted it.
 * @returns {Promise<void>}
 */
async function refill() {
  if (!(await caches.match(SCOPE, { cacheName: CACHE }))) await keepBuild().catch(() => {});
}

/** @returns {Promise<void>} */
async function install() {
  await keepBuild();
  // A language that an older build kept must go on working offline.
  for (const [tag, [manifest]] of Object.entries(LANGUAGES)) if (await caches.match(manifest)) await keepLanguage(tag);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${SCOPE} `) && name !== CACHE);
  const pages = await Promise.all(older.map((cacheName) => caches.match(SCOPE, { cacheName })));
  // The previous complete build stays cached, for tabs that are still running it.
  const previous = older.filter((_, index) => pages[index]).pop();
  await Promise.all(older.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function respond(event) {
  const url = address(event.request.url);
  const options = { ignoreVary: true };
  const own = await caches.match(url, { ...options, cacheName: CACHE });
  if (!own) event.waitUntil(keepLanguage(url.replace(/.*\/|\.json$/g, "")).catch(() => {}));
  if (event.request.mode === "navigate") event.waitUntil(refill());
  return own ?? (await caches.match(url, options)) ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page names its language, which it fetched before this worker could see it.
worker.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const ours = event.request.method === "GET" && event.request.url.startsWith(SCOPE);
  if (ours) event.respondWith(respond(event));
});
