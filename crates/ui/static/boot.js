// Starts the game in the visitor's language, and says so if the game cannot start or has failed.

/** @type {string[]} The build fills in the tags. */
const LANGUAGES = ["LANGUAGE_LIST"];
const root = document.documentElement;
const script = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
let [shown, wanted] = ["en", ""];

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(name: string) => string} */
const stored = (name) => {
  try {
    return localStorage.getItem(`mancala.${name}`) ?? "";
  } catch {
    return "";
  }
};

/**
 * Fetches a language's file and translates the document. Gives the messages for the game, or
 * nothing if another language has been asked for meanwhile.
 * @param {string} tag
 * @returns {Promise<string | undefined>}
 */
async function useLanguage(tag) {
  wanted = tag;
  // English is the last resort, so it has no time limit.
  const signal = tag === "en" ? null : AbortSignal.timeout(5000);
  const fetched = fetch(new URL(`${tag}.json`, script), { signal }).then((response) => response.json());
  await Promise.allSettled([fetched, parsed]);
  if (tag !== wanted) return;
  /** @type {Record<"dir" | "title" | "description" | "manifest" | "pack", string> & { parts: Record<string, string> }} */
  const { dir, title, description, manifest, parts, pack } = await fetched;
  if (tag === shown) return pack;
  shown = tag;
  // A running game draws itself.
  if (!element("game").inert) delete parts["game"];
  for (const [id, html] of Object.entries(parts)) element(id).innerHTML = html;
  Object.assign(root, { lang: tag, dir });
  document.title = title;
  document.querySelector("[name=description]")?.setAttribute("content", description);
  document.querySelector("[rel=manifest]")?.setAttribute("href", manifest);
  return pack;
}

/** @returns {Promise<void>} */
async function boot() {
  // With these options, the request matches the document's preload link.
  const wasm = fetch(new URL("page_bg.wasm", script), { mode: "no-cors", credentials: "include" });
  /** @type {[{ default: (options: object) => Promise<unknown> }, Response]} */
  const [page, response] = await Promise.all([import(new URL("page.js", script).href), wasm]);
  await page.default({ module_or_path: response });
}

/** @type {(id: string) => Promise<void>} */
const explain = (id) => parsed.then(() => element(id).removeAttribute("hidden"));

// A panic, or an exception that passed through Rust, leaves the game's state unsound. An error of
// a script that the browser has added to the page has no wasm in its stack.
addEventListener("error", ({ error }) => {
  if (!/wasm-function/.test(error?.stack)) return;
  element("game").hidden = element("live").hidden = true;
  element("stopped").hidden = element("guide").hidden = element("guide").inert = false;
  dispatchEvent(new Event("mancala-stopped"));
  element("reload").focus();
});

const theme = stored("theme");
if (theme === "light" || theme === "dark") root.dataset["theme"] = theme;

const liked = [stored("language"), ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
const language = liked.find((tag) => LANGUAGES.includes(tag)) ?? "en";
root.classList.toggle("untranslated", language !== "en");
const visitorsPack = useLanguage(language)
  .catch(() => {})
  .finally(() => root.classList.remove("untranslated"));
Object.assign(self, { mancala: { visitorsPack, useLanguage } });

// The layout needs container queries and ranges in media queries. Every browser with both has all
// that the page's wasm needs.
const canLayOut = CSS.supports("width: 1cqw") && matchMedia("(width >= 0px)").matches;
if (!self.WebAssembly || !canLayOut) explain("too-old");
else if (location.protocol === "file:") explain("from-file");
else boot().catch(() => explain("failed"));
