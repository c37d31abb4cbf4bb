// Starts a worker with the solver's wasm module or the page's. The page posts its own module already
// compiled, so that module is fetched only once.

/** @returns {Promise<void>} */
async function boot() {
  const isSolver = self.name === "solver";
  /** @type {MessageEvent<WebAssembly.Module> | undefined} */
  const posted = isSolver ? undefined : await new Promise((hear) => (self.onmessage = hear));
  /** @type {{ default: (given: object) => Promise<unknown> }} */
  const module = await import(isSolver ? "./solver.js" : "./page.js");
  await module.default({ module_or_path: posted?.data });
}

// A rejected promise would not reach the page; a reported error does.
boot().catch((/** @type {unknown} */ error) => self.reportError(error));
