// Keeps each build whole in a cache of its own. The build fills in the folder and the lists.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "ASSET_FOLDER";
const FILES = ["FILE_LIST"];
/** @type {Record<string, string[]>} The files of each language but English. */
const LANGUAGES = { LANGUAGE_FILES: [] };
const SCOPE = worker.registration.scope;
const CACHE = `${SCOPE} ${FOLDER}`;
/** The page's own address, and every file of this build. */
const PATHS = ["", ...FILES, ...Object.values(LANGUAGES).flat()];

/**
 * A file's path in the site. `index.html` and its folder share a path, since hosts differ in which they serve.
 * @type {(url: string) => string}
 */
const pathOf = (url) => url.slice(SCOPE.length).replace(/(index\.html)?([?#].*)?$/, "");

/**
 * The cache for one of this build's files, or for a file in an older build's folder. Other paths have none.
 * @type {(path: string) => string | undefined}
 */
const cacheFor = (path) => {
  const folder = PATHS.includes(path) ? FOLDER : path.match(/^assets\/[0-9a-f]{16}(?=\/)/)?.[0];
  return folder && `${SCOPE} ${folder}`;
};

/** @type {() => Promise<string[]>} */
const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(`${SCOPE} `) && name !== CACHE);

/**
 * Some hosts answer for a missing file with a page and status 200. Only `index.html` is a page here.
 * @type {(response: Response) => boolean}
 */
const isFile = (response) => response.ok && !/html/i.test(response.headers.get("Content-Type") ?? "");

/**
 * @param {string} file
 * @returns {Promise<void>}
 */
async function keepFile(file) {
  // The browser's own cache may hold a host's wrong answer, or a stale file from outside the build's folder.
  const usual = file.startsWith(FOLDER) && (await fetch(file));
  const response = usual && isFile(usual) ? usual : await fetch(file, { cache: "reload" });
  if (!isFile(response)) throw new Error(`The host lacks ${file}.`);
  await (await caches.open(CACHE)).put(file, response);
}

/**
 * The files outside the build's folder are manifests, which play does not need and some hosts refuse.
 * @param {string[]} files
 * @returns {Promise<void>}
 */
async function keepFiles(files) {
  await Promise.all(files.filter((file) => file.startsWith(FOLDER)).map(keepFile));
  await Promise.allSettled(files.filter((file) => !file.startsWith(FOLDER)).map(keepFile));
}

/**
 * Caches the page after the files that it needs.
 * @returns {Promise<void>}
 */
async function keepBuild() {
  const page = await fetch("index.html", { cache: "reload" });
  const html = await page.text();
  if (!html.includes(FOLDER)) throw new Error("The page is of another build.");
  await keepFiles(FILES);
  // A fresh response, as a redirected one cannot answer a navigation.
  await (await caches.open(CACHE)).put(SCOPE, new Response(html, { headers: page.headers }));
}

/**
 * Caches a language once the player has used it. After a failure, the next visit tries again.
 * @param {string} tag
 * @returns {Promise<void>}
 */
async function keepLanguage(tag) {
  if (Object.hasOwn(LANGUAGES, tag)) await keepFiles(LANGUAGES[tag]);
}

/**
 * Fills the cache again if another app on the origin has deleted it.
 * @returns {Promise<void>}
 */
async function refill() {
  if (!(await caches.match(SCOPE, { cacheName: CACHE }))) await keepBuild();
}

/** @returns {Promise<void>} */
async function install() {
  await keepBuild();
  // A language that an older build kept must go on working offline.
  for (const cacheName of await olderCaches())
    for (const tag of Object.keys(LANGUAGES))
      if (await caches.match(`${cacheName.slice(SCOPE.length + 1)}/${tag}.json`, { cacheName, ignoreVary: true }))
        await keepLanguage(tag);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOldBuilds() {
  const older = await olderCaches();
  const pages = await Promise.all(older.map((cacheName) => caches.match(SCOPE, { cacheName })));
  // The previous complete build stays cached, for tabs that are still running it.
  const previous = older.filter((_, index) => pages[index]).pop();
  await Promise.all(older.filter((name) => name !== previous).map((name) => caches.delete(name)));
}

/**
 * Answers from the cache, or from the network if the cache lacks the file or fails.
 * @param {FetchEvent} event
 * @param {string} path
 * @param {string} cacheName
 * @returns {Promise<Response>}
 */
async function respond(event, path, cacheName) {
  const kept = await caches.match(SCOPE + path, { cacheName, ignoreVary: true }).catch(() => undefined);
  if (!kept || cacheName !== CACHE) event.waitUntil(keepLanguage(path.replace(/.*\/|\.json$/g, "")).catch(() => {}));
  if (event.request.mode === "navigate") event.waitUntil(refill().catch(() => {}));
  return kept ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds().finally(() => worker.clients.claim())));
// The page names its language, which it fetched before this worker could see it.
worker.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  const cacheName = event.request.method === "GET" && event.request.url.startsWith(SCOPE) && cacheFor(path);
  if (cacheName) event.respondWith(respond(event, path, cacheName));
});
