// Tells when the pages of a table in Chromium have nothing left to do, however slow the machine is.

/** A timer this short is a debounce or the pause before a GM is elected. Longer is a timeout. */
const SHORT_TIMER = 250;
/** Short timers that keep the pages from resting for so many rounds are a poll, and are no longer waited for. */
const TIMER_ROUNDS = 30;

/** Runs in the page before its own scripts, and counts its messages and short timers. */
function watch(shortTimer) {
  const { setTimeout: set, clearTimeout: clear, WebSocket: Socket } = globalThis;
  const ECHO = -1;
  const timers = new Set();
  const echoes = [];
  let [messages, fired, socket] = [0, 0, undefined];

  globalThis.setTimeout = (work, delay = 0, ...rest) => {
    if (delay > shortTimer) return set(work, delay, ...rest);
    const id = set(() => {
      timers.delete(id);
      fired++;
      work(...rest);
    }, delay);
    timers.add(id);
    return id;
  };
  globalThis.clearTimeout = (id) => {
    timers.delete(id);
    clear(id);
  };
  globalThis.WebSocket = class extends Socket {
    constructor(url) {
      super(url);
      socket = { isOpen: () => this.readyState === Socket.OPEN, send: (text) => super.send(text) };
      this.addEventListener("message", ({ data }) =>
        data.startsWith(`{"id":${ECHO},`) ? echoes.shift()() : messages++,
      );
      this.addEventListener("close", () => echoes.splice(0).forEach((resume) => resume()));
    }

    send(text) {
      messages++;
      super.send(text);
    }
  };

  /** The server answers in order, so by its reply all that was on its way in either direction has arrived. */
  const echo = () =>
    new Promise((resume) => {
      echoes.push(resume);
      socket.send(JSON.stringify({ id: ECHO, type: "time", request: {} }));
    });
  // Vitest would rewrite a plain `import()`.
  const load = new Function("url", "return import(url)");
  const pause = () => new Promise((resume) => set(resume, 4));

  /** Waits for the work in hand, and gives a text that changes whenever there has been more. */
  globalThis.finishWork = async (modules, withTimers) => {
    // Importing a module that is on its way waits for that same load. Its importer reports any failure.
    for (const url of modules) await load(url).catch(() => undefined);
    const awaited = withTimers ? [...timers] : [];
    while (globalThis.sandbox?.isBusy() || awaited.some((id) => timers.has(id))) await pause();
    if (socket?.isOpen()) await echo();
    return `${messages} ${withTimers ? `${fired} ${timers.size}` : ""} ${globalThis.sandbox?.isBusy()}`;
  };
}

export class Settling {
  /** For each page, the modules that it has asked for since it last settled. */
  #modules = new Map();

  /** Call this before the page opens its address. */
  async watch(page) {
    this.#modules.set(page, []);
    page.on("request", (request) => request.url().endsWith(".mjs") && this.#modules.get(page)?.push(request.url()));
    page.on("close", () => this.#modules.delete(page));
    // tsx wraps named functions in a helper of its own, which a page lacks.
    await page.addInitScript("globalThis.__name = (named) => named");
    await page.addInitScript(watch, SHORT_TIMER);
  }

  /** One page's work can start another's, so all are at rest only when a whole round finds nothing new. */
  async settle() {
    for (let [round, last] = [0, undefined]; ; round++) {
      const states = await Promise.all([...this.#modules].map((entry) => this.#finish(entry, round < TIMER_ROUNDS)));
      const isLoading = [...this.#modules.values()].some((modules) => modules.length);
      const state = isLoading ? undefined : states.join();
      if (state !== undefined && state === last) return;
      last = state;
    }
  }

  /** Unlike `evaluate`, `waitForFunction` outlasts a reload. */
  async #finish([page, modules], withTimers) {
    const state = await page.waitForFunction(
      (given) => globalThis.finishWork(...given),
      [modules.splice(0), withTimers],
    );
    return state.jsonValue();
  }
}
