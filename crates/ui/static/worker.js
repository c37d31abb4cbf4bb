// Starts the wasm module that the worker is named after.

/** @returns {Promise<void>} */
async function boot() {
  /** @type {{ default: () => Promise<unknown> }} */
  const module = await import(`./${self.name}.js`);
  await module.default();
}

// A rejected promise would not reach the page; a reported error does.
boot().catch((/** @type {unknown} */ error) => self.reportError(error));
