// Runs the example that the address names, as in `?hello`.
const examples = import.meta.glob('./examples/*.ts');
const name = location.search.slice(1);
const run = examples[`./examples/${name}.ts`] ?? (() => Promise.reject(new Error(`There is no example "${name}".`)));

// The engine keeps a press on its picture from the browser, which would otherwise give this frame the keys.
addEventListener('pointerdown', () => focus(), { capture: true });

run().then(
  () => document.body.setAttribute('data-started', ''),
  (error: unknown) => {
    document.body.textContent = String(error);
    throw error;
  },
);
