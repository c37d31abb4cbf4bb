// Starts the page in the visitor's language, and says so if it cannot. The build fills in the list
// of languages and the pattern that finds the texts in HTML.

/** @type {string[]} */
const LANGUAGES = ["LANGUAGE_LIST"];
const TEXTS = /TEXT_PATTERN/g;
const root = document.documentElement;
const script = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
// As they came, since a browser's own translator changes them.
const parts = parsed.then(() =>
  [...document.querySelectorAll("main > [role], #game, #guide")].map((part) => ({ part, html: part.innerHTML })),
);
let [shown, wanted] = ["en", ""];

/** @type {(name: string) => string} */
const stored = (name) => {
  try {
    return localStorage.getItem(`mancala.${name}`) ?? "";
  } catch {
    return "";
  }
};

/**
 * Rewords the document, but for a running game. Gives a first game's messages, or nothing if
 * another language has been asked for since.
 * @param {string} tag
 * @returns {Promise<string | undefined>}
 */
async function useLanguage(tag) {
  wanted = tag;
  // English is the last resort, so it gets as long as it needs.
  const signal = tag === "en" ? null : AbortSignal.timeout(5000);
  const fetched = fetch(new URL(`${tag}.json`, script), { signal }).then((response) => response.json());
  const [, english] = await Promise.all([fetched.catch(() => {}), parts]);
  if (tag !== wanted) return;
  /** @type {Record<"dir" | "title" | "about" | "manifest" | "pack", string> & { texts: Record<string, string[]> }} */
  const { dir, title, about, manifest, texts, pack } = await fetched;
  if (tag === shown) return pack;
  shown = tag;
  for (const { part, html } of english.filter(({ part }) => !part.matches("#game:not([inert])"))) {
    part.innerHTML = html.replace(TEXTS, () => texts[part.id].shift() ?? "");
  }
  Object.assign(root, { lang: tag, dir });
  document.title = title;
  document.querySelector("[name=description]")?.setAttribute("content", about);
  document.querySelector("[rel=manifest]")?.setAttribute("href", manifest);
  return pack;
}

/** @returns {Promise<void>} */
async function boot() {
  /** @type {{ default: () => Promise<unknown> }} */
  const page = await import(new URL("page.js", script).href);
  await page.default();
}

/** @type {(id: string) => Promise<void>} */
const explain = (id) => parsed.then(() => document.getElementById(id)?.removeAttribute("hidden"));

const theme = stored("theme");
if (theme === "light" || theme === "dark") root.dataset["theme"] = theme;

const liked = [stored("language"), ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
const language = liked.find((tag) => LANGUAGES.includes(tag)) ?? "en";
root.classList.toggle("untranslated", language !== "en");
const firstPack = useLanguage(language)
  .catch(() => {})
  .finally(() => root.classList.remove("untranslated"));
Object.assign(self, { mancala: { firstPack, useLanguage } });

// Every browser with container queries has all that the page's wasm needs.
if (!self.WebAssembly || !CSS.supports("width: 1cqw")) explain("too-old");
else if (location.protocol === "file:") explain("from-file");
else boot().catch(() => explain("failed"));
