// The time that jsdom clients' timers run on. It stands still while a message or a file is on its way, so a slow machine
// changes no order of events. Otherwise it jumps to the next short timer, and runs fast towards a long one.
import { setImmediate as nextTask } from "node:timers/promises";

/** A timer this short is a debounce or the pause before a GM is elected, and `settle` waits for it. Longer is a timeout. */
const SHORT_TIMER = 400;
/** Tasks that must pass with nothing on its way before time moves. */
const QUIET_TASKS = 3;
/** With only long timers left, so many milliseconds pass in each real pause. */
const IDLE = { step: 50, pause: 5 };

class Clock {
  now = 0;
  /** Rises with each timer that was set after another had fired, which shows a chain of them. */
  round = 0;
  #timers = new Map();
  #lastId = 0;
  #holds = 0;
  #epoch = Date.now();
  #running = false;
  #idling;

  /** Stands for `Date.now`. No two readings are the same, as none are in play. */
  date = () => ++this.#epoch + this.now;

  /** `owner` is whatever `isAwaitedBy` and `clearAll` will be given. */
  set(owner, callback, delay, { repeats = false } = {}) {
    const wait = Math.max(Number(delay) || 0, Number(repeats));
    const short = !repeats && wait <= SHORT_TIMER;
    return this.#add({ owner, callback, due: this.now + wait, short, period: repeats && wait, round: this.round + 1 });
  }

  clear(id) {
    this.#timers.delete(id);
  }

  clearAll(owner) {
    for (const [id, timer] of this.#timers) if (timer.owner === owner) this.clear(id);
  }

  /** Whether the owner has a short timer pending. */
  isAwaitedBy(owner) {
    return [...this.#timers.values()].some((timer) => timer.short && timer.owner === owner);
  }

  sleep(delay) {
    return new Promise((callback) => this.#add({ callback, due: this.now + delay, short: true, round: 0 }));
  }

  /** Stops time until `work` is done. The work must not itself wait for a timer. */
  hold(work) {
    this.#holds++;
    return work.finally(() => this.#holds--);
  }

  #add(timer) {
    const id = ++this.#lastId;
    this.#timers.set(id, { ...timer, id });
    void this.#run();
    return id;
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    clearTimeout(this.#idling);
    for (let quiet = 0; this.#timers.size;) {
      await nextTask();
      const timers = [...this.#timers.values()];
      const next = timers.reduce((first, timer) => (timer.due < first.due ? timer : first), timers[0]);
      quiet = this.#holds ? 0 : quiet + 1;
      if (!next || (next.due > this.now && quiet < QUIET_TASKS)) continue;
      if (next.due > this.now && !timers.some(({ short }) => short)) {
        this.#idle(next.due);
        break;
      }
      quiet = 0;
      this.#fire(next);
    }
    this.#running = false;
  }

  #idle(until) {
    this.#idling = setTimeout(() => {
      if (!this.#holds) this.now = Math.min(until, this.now + IDLE.step);
      void this.#run();
    }, IDLE.pause);
  }

  #fire(timer) {
    this.now = timer.due;
    this.round = Math.max(this.round, timer.round);
    if (timer.period) timer.due += timer.period;
    else this.clear(timer.id);
    timer.callback();
  }
}

export const clock = new Clock();
