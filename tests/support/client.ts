import { readFileSync } from "node:fs";
import { setImmediate as nextTask } from "node:timers/promises";
import { format } from "node:util";
import { Script } from "node:vm";
import { JSDOM, VirtualConsole } from "jsdom";
import { findFile } from "../../sandbox/server/files.ts";
import { clock } from "./clock.ts";
import { seedDice, seedOfTab } from "./dice.ts";
import { DiceScript } from "./dice.ts";
import { moduleLoader } from "./modules.ts";
import { CLIENT_BUNDLE } from "./paths.ts";
import { addPolyfills } from "./polyfills.ts";
import { shareTemplates } from "./templates.ts";

/** Never contacted: requests are answered from the files. The prefix catches paths that are not relative. */
const ADDRESS = "http://127.0.0.1/table/";

const polyfills = new Script(`(${addPolyfills})()`);
let bundle;
/** The files that have been served, by system folder and path. */
const served = new Map();

/** One browser tab. What it does not have itself, such as `game` or `Actor`, is read from its window. */
export class Client {
  window;
  connected = false;
  /** What `saveDataToFile` and other downloads have offered, as Blobs. */
  downloads = [];
  _inFlight = 0;

  constructor(table, user, latency) {
    Object.assign(this, { table, user, latency });
    // Not being a thenable must not depend on the window.
    return new Proxy(this, {
      get: (client, key) => (key in client || key === "then" ? client[key] : client.window?.[key]),
    });
  }

  /** Scripts the next faces that this client rolls. */
  dice(...faces) {
    return new DiceScript(faces).install(this.window);
  }

  /**
   * Stalls the tab with its socket open, as a long scene load does: no timer fires and no message is handled.
   * Gives the function that wakes it, and then settles the table. `table.wait` passes the time in between.
   */
  stall() {
    const missed = (this._missed = new Set());
    return async () => {
      for (const work of missed) {
        missed.delete(work);
        await clock.hold(nextTask().then(() => this._missed === missed && work()));
      }
      this._missed = undefined;
      await this.table.settle();
    };
  }

  _whenAwake(work) {
    if (this._missed) this._missed.add(work);
    else work();
  }

  /** Closes the tab. What it has already sent still arrives. */
  async leave() {
    await this._close();
    await this.table.settle();
  }

  /** Boots again in a new window, so documents taken from the old one are stale. */
  async reload({ settled = true } = {}) {
    await this._close();
    await this._open();
    if (settled) await this.table.settle();
    return this;
  }

  async _close() {
    if (!this.connected) return;
    this.connected = false;
    this._missed = undefined;
    this._storage = { ...this.window.localStorage };
    this.table._forget(this.window);
    clock.clearAll(this.window);
    const hungUp = this._hangUp();
    this.window.close();
    await hungUp;
  }

  async _open() {
    const virtualConsole = new VirtualConsole();
    const log = (...args) =>
      this.connected && this.window === window && this.table.faults.messages.push(`[${this.user}] ${format(...args)}`);
    virtualConsole.on("error", log).on("jsdomError", (error) => log(error.cause ?? error));
    for (const level of ["log", "debug"]) virtualConsole.on(level, console.log);
    const dom = new JSDOM(this._read(ADDRESS), {
      url: `${ADDRESS}?user=${this.user}`,
      runScripts: "outside-only",
      pretendToBeVisual: true,
      virtualConsole,
    });
    const { window } = dom;
    const context = dom.getInternalVMContext();
    Object.assign(this, { window, connected: true });
    Object.assign(window.localStorage, this._storage);

    const load = moduleLoader(
      context,
      (url) => this._read(url),
      (work) => this._track(clock.hold(work)),
    );
    // By the time the system is imported, the sandbox has published Handlebars.
    const importModule = (url) => (shareTemplates(context), load(url));
    Object.assign(window, {
      TextDecoder,
      TextEncoder,
      fetch: (url) => this._track(clock.hold(this._fetch(window, url, log))),
      sandboxEnvironment: {
        transport: this._connect(window),
        importModule,
        pause: () => this._track(clock.hold(nextTask())),
      },
    });
    Object.assign(window.URL, {
      createObjectURL: (blob) => `#download-${this.downloads.push(blob)}`,
      revokeObjectURL() {},
    });
    this._useClock(window, log);
    polyfills.runInContext(context);
    bundle ??= new Script(readFileSync(CLIENT_BUNDLE, "utf8"), { filename: CLIENT_BUNDLE });
    bundle.runInContext(context);
    await window.sandbox.started;
    seedDice(seedOfTab(this.table.clients.indexOf(this)), window);
    this.table._script?.install(window);
  }

  _find(url) {
    const { href, pathname } = new URL(url, ADDRESS);
    const path = decodeURIComponent(pathname.slice(new URL(ADDRESS).pathname.length));
    if (!href.startsWith(ADDRESS)) return undefined;
    const key = `${this.table.system.directory} ${path}`;
    if (!served.has(key)) served.set(key, findFile(this.table.system, path)?.body.toString());
    return served.get(key);
  }

  _read(url) {
    const body = this._find(url);
    if (body === undefined) throw new Error(`There is no file at ${url}.`);
    return body;
  }

  async _fetch(window, url, log) {
    await nextTask();
    const text = this._find(String(url));
    const ok = text !== undefined;
    if (!ok) log(`404 for ${url}`);
    return { ok, status: ok ? 200 : 404, text: async () => text ?? "", json: async () => window.JSON.parse(text) };
  }

  _track(work) {
    this._inFlight++;
    return work.finally(() => this._inFlight--);
  }

  /** Each direction delivers in order, one message a task. */
  _connect(window) {
    const line = () => {
      let last = Promise.resolve();
      return (deliver) => {
        const due = Promise.all([last, this.latency && clock.sleep(this.latency)]);
        return (last = this._track(due.then(() => clock.hold(nextTask().then(deliver)))));
      };
    };
    const [up, down] = [line(), line()];
    const isOpen = () => this.connected && this.window === window;
    let receive;
    const connection = this.table.host.connect((text) => down(() => isOpen() && this._whenAwake(() => receive(text))));
    this._hangUp = () => up(() => connection.close());
    return {
      send: (text) => isOpen() && up(() => connection.receive(text)),
      listen: (listener) => (receive = listener),
    };
  }

  _useClock(window, log) {
    const timer =
      (options) =>
      (callback, delay, ...args) => {
        const call = () => {
          try {
            callback(...args);
          } catch (error) {
            log(error);
          }
        };
        return this.connected && this.window === window
          ? clock.set(window, () => this._whenAwake(call), delay, options)
          : 0;
      };
    window.Date.now = clock.date;
    window.setTimeout = timer();
    window.setInterval = timer({ repeats: true });
    window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = (id) => clock.clear(id);
    window.requestAnimationFrame = (callback) => window.setTimeout(() => callback(window.performance.now()));
  }
}
