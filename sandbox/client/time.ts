import { game } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { ask } from "./socket.ts";

/** The world's clock, in seconds. It is kept in a world setting, so only a GM can move it. */
export class GameTime {
  #announced = 0;

  constructor() {
    game.settings.register("core", "time", {
      scope: "world",
      type: Number,
      default: 0,
      onChange: (time, options, userId) => {
        const delta = Number(time) - this.#announced;
        this.#announced = Number(time);
        Hooks.callAll("updateWorldTime", time, delta, options, userId);
      },
    });
    Hooks.once("setup", () => (this.#announced = this.worldTime));
  }

  get worldTime(): number {
    return game.settings.get("core", "time") as number;
  }

  async sync(): Promise<this> {
    await ask("time", {});
    return this;
  }

  async advance(seconds: number): Promise<number> {
    await game.settings.set("core", "time", this.worldTime + seconds);
    return this.worldTime;
  }
}
