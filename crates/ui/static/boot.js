// Starts the page, and says so if it cannot.

// The chosen theme should not wait for the wasm.
try {
  const theme = localStorage.getItem("mancala.theme");
  if (theme === "light" || theme === "dark") document.documentElement.dataset["theme"] = theme;
} catch {
  // Storage is blocked, so the device's theme holds.
}

/** @returns {Promise<void>} */
async function boot() {
  /** @type {{ default: () => Promise<unknown> }} */
  const page = await import(new URL("page.js", import.meta.url).href);
  await page.default();
}

boot().catch(() => document.getElementById("failed")?.removeAttribute("hidden"));
