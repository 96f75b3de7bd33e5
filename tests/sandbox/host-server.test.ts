import { once } from "node:events";
import { appendFileSync, readFileSync, rmSync, statSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { optionsFrom } from "../../sandbox/server/environment.ts";
import { serve } from "../../sandbox/server/http.ts";
import { readSystem } from "../../sandbox/server/packs.ts";
import { openTable } from "../support/table.ts";
import { buildFixture, temporaryFolder } from "./fixture/build.ts";

const systemDir = await buildFixture();

async function start(options = {}) {
  const server = await serve({ systemDir, client: "", ...options });
  onTestFinished(() => server.close());
  const { port } = new URL(server.url);
  const status = async (path, headers = {}) => {
    const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
    return response.resume().statusCode;
  };
  return { url: server.url, port: Number(port), status };
}

describe("the sandbox's server", () => {
  it("serves the page, the system and core's icons under a prefix, by exact path", async () => {
    const { status } = await start({ prefix: "vtt" });
    const found = ["", "systems/fixture/main.mjs", "icons/svg/skull.svg", "fontawesome/css/all.min.css"];
    const missing = ["systems/fixture/MAIN.mjs", "icons/svg/unheard-of.svg", "../serve.ts", "%2e%2e%2fserve.ts"];
    for (const path of found) expect(await status(`/vtt/${path}`), path).toBe(200);
    for (const path of missing) expect(await status(`/vtt/${path}`), path).toBe(404);
    expect(await status("/systems/fixture/main.mjs")).toBe(404);
    expect(await status("/vtt/%")).toBe(400);
  });

  it("answers only its own origin", async () => {
    const { url, status } = await start();
    expect(await status("/", { Host: "elsewhere.test" })).toBe(403);
    expect(await status("/", { Origin: "http://elsewhere.test" })).toBe(403);
    const socket = new WebSocket(`${url.replace("http", "ws")}socket`, { origin: "http://elsewhere.test" });
    await expect(once(socket, "open")).rejects.toThrow("401");
  });

  it("names the cause when it cannot start", async () => {
    const { port } = await start();
    await expect(serve({ systemDir, client: "", port })).rejects.toThrow(`Port ${port} is in use`);
    expect(() => optionsFrom({ PORT: "eighty" })).toThrow('PORT must be a whole number from 0 to 65535, not "eighty"');
    expect(() => optionsFrom({ FOUNDRY_GENERATION: "12" })).toThrow("must be 13 or 14");
    const incomplete = await buildFixture();
    rmSync(join(incomplete, "en.json"));
    await expect(readSystem(incomplete)).rejects.toThrow("lacks en.json");
  });

  it.each([
    [{ _id: "short" }, "invalid id"],
    [{ _stats: { coreVersion: "14.366" } }, "newer than 13.347"],
    [{ img: "icons/svg/unheard-of.svg" }, "icons/svg/unheard-of.svg"],
    [{ system: { story: "@UUID[Compendium.fixture.heroes.Actor.nobody0000000000]" } }, "nobody0000000000"],
  ])("refuses a pack entry with %j", async (hero, reason) => {
    await expect(readSystem(await buildFixture(hero))).rejects.toThrow(reason);
  });

  it("keeps a world by appending each change, and survives a write torn by a kill", async () => {
    const world = temporaryFolder();
    const file = join(world, "world.jsonl");
    const first = await openTable({ systemDir, world });
    const hero = await first.gm.Actor.create({ name: "Ada", type: "hero", system: { motto: "long ".repeat(2000) } });
    const before = statSync(file).size;
    await hero.update({ name: "Bea" });
    expect(statSync(file).size - before).toBeLessThan(1000);
    appendFileSync(file, '{"writes":[{"act');
    const second = await openTable({ systemDir, world });
    expect(second.gm.game.actors.map(({ name }) => name)).toEqual(["Bea"]);
  });

  it("leaves a damaged world untouched", async () => {
    const world = temporaryFolder();
    appendFileSync(join(world, "world.jsonl"), "not JSON\n");
    await expect(openTable({ systemDir, world })).rejects.toThrow("Line 1");
    expect(readFileSync(join(world, "world.jsonl"), "utf8")).toBe("not JSON\n");
  });

  it("sets up the demonstration once", async () => {
    const { gm2 } = await openTable({ demo: true, users: ["player1", "gm", "gm2"] });
    expect(gm2.game.scenes.map(({ active }) => active)).toEqual([true]);
  });
});
