// Starts the page, and says so if it cannot.

/** @returns {Promise<void>} */
async function boot() {
  /** @type {{ default: () => Promise<unknown> }} */
  const page = await import(new URL("page.js", import.meta.url).href);
  await page.default();
}

boot().catch(() => document.getElementById("failed")?.removeAttribute("hidden"));
