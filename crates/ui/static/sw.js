// Keeps each build whole in a cache of its own. The build fills in the folder and the lists.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "ASSET_FOLDER";
const FILES = ["FILE_LIST"];
/** @type {string[]} */
const LANGUAGES = ["LANGUAGE_LIST"];
const SCOPE = worker.registration.scope;
const CACHE = `${SCOPE} ${FOLDER}`;

/**
 * What a file is cached as. Not every host serves `index.html` for its folder, but this worker does.
 * @type {(url: string) => string}
 */
const address = (url) => url.replace(/(index\.html)?([?#].*)?$/, "");

/**
 * Caches a page after the files that it needs.
 * @param {string} url
 * @param {RequestInfo[]} files
 * @returns {Promise<void>}
 */
async function keepPage(url, files) {
  const page = await fetch(url, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(FOLDER)) throw new Error("The page is of another build.");
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  // A fresh response, as a redirected one cannot answer a navigation.
  await cache.put(address(url), new Response(html, { headers: page.headers }));
}

/**
 * Caches the language whose page this is, if any. After a failure, the next visit tries again.
 * @param {string} url
 * @returns {Promise<void>}
 */
async function keepLanguage(url) {
  const tag = LANGUAGES.find((tag) => url.startsWith(`${SCOPE}${tag}.html`));
  if (tag) await keepPage(`${tag}.html`, [`${FOLDER}/${tag}.pack`]).catch(() => {});
}

/** @type {() => Promise<void>} */
const keepBuild = () =>
  keepPage(`${SCOPE}index.html`, [new Request("manifest.webmanifest", { cache: "reload" }), ...FILES]);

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
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  await Promise.all(tabs.map((tab) => keepLanguage(tab.url)));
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
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function respond(event) {
  const { request } = event;
  const url = address(request.url);
  const options = { ignoreVary: true };
  const own = await caches.match(url, { ...options, cacheName: CACHE });
  if (!own) event.waitUntil(keepLanguage(url));
  if (request.mode === "navigate") event.waitUntil(refill());
  return own ?? (await caches.match(url, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const ours = event.request.method === "GET" && event.request.url.startsWith(SCOPE);
  if (ours) event.respondWith(respond(event));
});
