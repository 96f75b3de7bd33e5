// The sandbox in Chromium, with a stopwatch on each client.
import { openBrowserTable } from "../support/browser.ts";
import { repeat } from "./figures.ts";
import { installKit } from "./kit.ts";

/** Longer than the system's debounces, so that one run's redraws are not charged to the next. */
const REST = 60;

class Client {
  static async open(table, user) {
    const page = await table.page(user);
    await page.evaluate(installKit);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    return Object.assign(new Client(), { table, page, devtools });
  }

  run = (work, argument) => this.page.evaluate(work, argument);

  async rest() {
    await this.page.waitForTimeout(REST);
    await this.table.settle();
  }

  async #metrics() {
    const { metrics } = await this.devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  /** What the page holds once its garbage is collected. */
  async memory() {
    await this.rest();
    await repeat(2, () => this.devtools.send("HeapProfiler.collectGarbage"));
    const { JSHeapUsedSize: bytes, Nodes: nodes, JSEventListeners: listeners } = await this.#metrics();
    return { bytes, nodes, listeners };
  }

  /** `timed` gives its own duration. `cpu` also has what it left this page's main thread to do later. */
  async watch(timed) {
    await this.rest();
    const before = await this.#metrics();
    const wall = await timed();
    await this.rest();
    return { wall, cpu: ((await this.#metrics()).TaskDuration - before.TaskDuration) * 1000 };
  }

  /** Times page code until its result is laid out. */
  time(work, argument) {
    return this.watch(() =>
      this.run(`(async () => {
        const began = bench.now();
        await (${work})(${JSON.stringify(argument)});
        await bench.drawn();
        return bench.now() - began;
      })()`),
    );
  }

  /** Several timings. `reset` is page code that runs, untimed, after each. */
  sample(times, work, reset, argument) {
    return repeat(times, async () => {
      const sample = await this.time(work, argument);
      if (reset) await this.run(reset, argument);
      return sample;
    });
  }
}

/** Gives `measure` a function that seats a user. An error in any client fails the run. */
export async function atTable(measure, options) {
  const table = await openBrowserTable(options);
  try {
    const result = await measure((user) => Client.open(table, user));
    table.faults.check();
    return result;
  } finally {
    await table.close();
  }
}

/** Shift-clicks in one client, and times it until the last of `clients` shows the card. */
export async function clickToCard(clicker, clients, selector) {
  for (const client of clients) await client.run(() => void (bench.card = bench.nextCard()));
  return clicker.watch(async () => {
    const clicked = await clicker.run((row) => bench.click(document.querySelector(row), { shiftKey: true }), selector);
    const shown = await Promise.all(clients.map((client) => client.run(() => bench.card)));
    return Math.max(...shown) - clicked;
  });
}
