// Runs ES modules as scripts. Node's own vm modules are compiled anew for each client, and keep its window alive for good.
import { Script } from "node:vm";
import { moduleRunnerTransform } from "rolldown/experimental";

const PARAMETERS = ["import", "dynamic_import", "exports", "exportAll", "exportName", "import_meta"];
/** By source text. */
const compiled = new Map();

async function compile(url, source) {
  const { code, deps, errors } = await moduleRunnerTransform(url, source);
  if (errors.length) throw new SyntaxError(`${url}: ${errors[0].message}`);
  // Imports are evaluated at once and in order, as in a browser.
  const body = code.replaceAll("await __vite_ssr_import__(", "__vite_ssr_import__(");
  const parameters = PARAMETERS.map((name) => `__vite_ssr_${name}__`);
  return { deps, script: new Script(`(function (${parameters}) {"use strict";${body}\n})`, { filename: url }) };
}

/** Gives an `import()` that runs ES modules inside `context`. `read(url)` supplies their source. */
export function moduleLoader(context, read, track) {
  const scripts = new Map();
  const modules = new Map();

  async function fetchGraph(entry) {
    const urls = new Set([entry]);
    for (const url of urls) {
      if (modules.has(url)) continue;
      const source = read(url);
      if (!compiled.has(source)) compiled.set(source, compile(url, source));
      const { deps, script } = await compiled.get(source);
      scripts.set(url, script);
      for (const specifier of deps) urls.add(new URL(specifier, url).href);
    }
  }

  function evaluate(url) {
    if (modules.has(url)) return modules.get(url);
    const run = scripts.get(url).runInContext(context);
    const exports = Object.create(null);
    const resolve = (specifier) => new URL(specifier, url).href;
    const exportName = (name, get) => Object.defineProperty(exports, name, { get, enumerable: true });
    const exportAll = (other) => {
      for (const name of Object.keys(other))
        if (name !== "default" && !(name in exports)) exportName(name, () => other[name]);
    };
    modules.set(url, exports);
    try {
      run(
        (specifier) => evaluate(resolve(specifier)),
        (specifier) => context.Promise.resolve(load(resolve(specifier))),
        exports,
        exportAll,
        exportName,
        { url },
      );
    } catch (error) {
      modules.delete(url);
      throw error;
    }
    return exports;
  }

  const load = (url) => track(fetchGraph(url).then(() => evaluate(url)));
  return load;
}
