// A table of jsdom clients that run the built system against one in-process server.
//
//   eachGeneration("an attack", (generation) => {
//     it("wounds", async () => {
//       const { gm, player1, settle } = await openTable({ generation, users: ["gm", "player1"] });
//       const dice = player1.dice(7, 4);
//       await player1.game.system.api.attack({ ... });
//       await settle();
//       dice.done();
//     });
//   });
//
// A console error or unhandled rejection in a client fails the test, unless `expectError` announced it.
// A table closes when its test ends; one opened in `beforeAll` lasts until the file ends.
import { setImmediate as nextTask } from "node:timers/promises";
import { format } from "node:util";
import { describe } from "vitest";
import { Host } from "../../sandbox/server/host.ts";
import { readSystem } from "../../sandbox/server/packs.ts";
import { Client } from "./client.ts";
import { clock } from "./clock.ts";
import { DiceScript } from "./dice.ts";
import { Faults, openTables } from "./faults.ts";
import { greeted } from "./greeted.ts";
import { DIST } from "./paths.ts";

export { userIdOf } from "../../sandbox/server/world.ts";

const SETTLE_LIMIT = 90_000;
/** Short timers that follow one another this many times are a poll, not a debounce. */
const TIMER_LIMIT = 300;
const GENERATIONS = (process.env.GENERATIONS ?? "13,14").split(",").map(Number);

const systems = new Map();
const closedRealms = new WeakSet();

// Listening takes over from Vitest's own handler, so what no table can own is thrown on.
process.on("unhandledRejection", (reason, promise) => {
  if (closedRealms.has(Object.getPrototypeOf(promise))) return;
  if (!openTables.size) throw reason;
  [...openTables].at(-1).faults.messages.push(`Unhandled rejection: ${format(reason)}`);
});

class Table {
  clients = [];
  /** Every write that the server accepted: `{action, documentName, parents, pack, entries, options, userId}`. */
  writes = [];
  faults = new Faults();
  #latency;
  #used = new Set();

  constructor({ latency, ...options }) {
    this.system = options.system;
    this.generation = options.generation;
    this.host = new Host({ ...options, onWrite: (write) => this.writes.push(write) });
    this.#latency = latency;
  }

  /** Opens a tab. A user's first is also `table[user]`. Unless `settled`, it is given back before a GM's election. */
  join = async (user, { latency = this.#latency, settled = true } = {}) => {
    const client = new Client(this, user, latency);
    this.clients.push(client);
    await client._open();
    if (!this[user]?.connected) this[user] = client;
    if (settled) await this.settle();
    return client;
  };

  /** Resolves when no message, fetch, render or debounce is in flight. */
  settle = async () => {
    const start = performance.now();
    const lastRound = clock.round + TIMER_LIMIT;
    for (let quiet = 0; quiet < 3;) {
      const waited = performance.now() - start;
      if (waited > SETTLE_LIMIT) throw new Error("The table never settled: writes or renders keep coming.");
      const busy = this.clients.some(
        (client) =>
          client._inFlight ||
          (client.connected &&
            (client.sandbox?.isBusy() || (clock.round < lastRound && clock.isAwaitedBy(client.window)))),
      );
      quiet = busy ? 0 : quiet + 1;
      await nextTask();
    }
  };

  /** Lets so many milliseconds pass on the clients' clock, at once. */
  wait = async (delay) => {
    await clock.sleep(delay);
    await this.settle();
  };

  /** Scripts the next faces, whichever client rolls them. */
  dice = (...faces) => {
    this._script = new DiceScript(faces);
    for (const client of this.clients) if (client.connected) this._script.install(client.window);
    return this._script;
  };

  /** Announces that a client must log an error matching this text or pattern before the test ends. */
  expectError = (pattern) => this.faults.expect(pattern);

  /** A copy of the stored world, which `openTable` accepts as `world`. */
  snapshot = () => structuredClone(this.host.world.data());

  /** The members of Foundry's namespaces, and the hooks, that the clients have used. */
  get usedMembers() {
    return new Set([
      ...this.#used,
      ...this.clients.flatMap((client) => (client.connected ? [...client.sandbox.usedMembers] : [])),
    ]);
  }

  close = async () => {
    await Promise.all(this.clients.map((client) => client._close()));
    openTables.delete(this);
  };

  _forget(window) {
    closedRealms.add(window.Promise.prototype);
    for (const member of window.sandbox?.usedMembers ?? []) this.#used.add(member);
  }
}

/**
 * `users` are among gm, gm2, assistant, player1, player2 and player3. `world` is stored data such as `{actors: [...]}`,
 * or a folder. `latency` is in milliseconds each way. `demo` sets up the demonstration, and `greet` lets the welcome card appear.
 */
export async function openTable({
  generation = 14,
  users = ["gm"],
  world = {},
  latency = 0,
  demo = false,
  greet = demo,
  systemDir = DIST,
} = {}) {
  if (!systems.has(systemDir)) systems.set(systemDir, readSystem(systemDir));
  const system = await systems.get(systemDir);
  const table = new Table({ system, generation, world: greet ? world : greeted(world), latency, demo });
  openTables.add(table);
  for (const user of users) await table.join(user);
  return table;
}

/** Defines the tests for each generation that this run covers, which `vitest.config.ts` decides. */
export function eachGeneration(name, define) {
  for (const generation of GENERATIONS) describe(`${name} (V${generation})`, () => define(generation));
}
