// Starts the page, and says so if it cannot.

// The chosen theme should not wait for the wasm.
try {
  const theme = localStorage.getItem("mancala.theme");
  if (theme === "light" || theme === "dark") document.documentElement.dataset["theme"] = theme;
} catch {
  // Storage is blocked, so the device's theme holds.
}

/**
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function boot(folder) {
  /** @type {{ default: () => Promise<unknown> }} */
  const page = await import(new URL("page.js", folder).href);
  await page.default();
}

/** @type {(id: string) => void} */
const explain = (id) => document.getElementById(id)?.removeAttribute("hidden");

// Every browser with container queries has all that the page's wasm needs.
if (!self.WebAssembly || !CSS.supports("width: 1cqw")) explain("too-old");
else if (location.protocol === "file:") explain("from-file");
else boot(/** @type {HTMLScriptElement} */ (document.currentScript).src).catch(() => explain("failed"));
