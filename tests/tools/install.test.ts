// @vitest-environment node
import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { buildCommand } from "../../tools/build/command.ts";
import { findDataFolder, usualPlaces } from "../../tools/cli/data-folder.ts";
import { install } from "../../tools/cli/install.ts";
import { listFiles, readJson } from "../../tools/files.ts";
import { scratch } from "./scratch.ts";

const SYSTEM = { "system.json": '{ "id": "irontithe" }', "lang/en.json": "{}" };
const FOUNDRY = { "Data/systems/other/system.json": "other", "Data/worlds/ours/world.json": "world" };
const INSTALLED = Object.keys(SYSTEM).map((file) => `Data/systems/irontithe/${file}`);

describe("installing", () => {
  test("replaces an earlier version whole and touches nothing else", () => {
    const home = scratch({ ...FOUNDRY, "Data/systems/irontithe/stale.mjs": "old" });
    install(scratch(SYSTEM), path.join(home, "Data"));
    expect(listFiles(home)).toEqual([...INSTALLED, ...Object.keys(FOUNDRY)].sort());
    expect(readdirSync(path.join(home, "Data/systems")).sort()).toEqual(["irontithe", "other"]);
  });

  test.each(["irontithe", "irontithe/art"])("leaves alone what a link at %s points to", (link) => {
    const home = scratch({ ...FOUNDRY, ...(link.includes("/") && { "Data/systems/irontithe/stale.mjs": "old" }) });
    const elsewhere = scratch({ "precious.txt": "mine" });
    symlinkSync(elsewhere, path.join(home, "Data/systems", link), "junction");
    const target = install(scratch(SYSTEM), path.join(home, "Data"));
    expect(listFiles(elsewhere)).toEqual(["precious.txt"]);
    expect(lstatSync(target).isDirectory()).toBe(true);
    expect(listFiles(target)).toEqual(Object.keys(SYSTEM).sort());
  });

  test("refuses to replace a git checkout, or the folder it is copying from", () => {
    const checkout = scratch({ "Data/systems/irontithe/.git/HEAD": "work" });
    expect(() => install(scratch(SYSTEM), path.join(checkout, "Data"))).toThrow(/would delete/);
    expect(readFileSync(path.join(checkout, "Data/systems/irontithe/.git/HEAD"), "utf8")).toBe("work");

    const home = scratch({ "Data/systems/irontithe/dist/system.json": SYSTEM["system.json"] });
    expect(() => install(path.join(home, "Data/systems/irontithe/dist"), path.join(home, "Data"))).toThrow(
      /would delete/,
    );
  });
});

describe("the data folder", () => {
  test("may be given as itself or as its parent", () => {
    const home = scratch(FOUNDRY);
    const data = path.join(home, "Data");
    expect([findDataFolder(home), findDataFolder(data)]).toEqual([data, data]);
  });

  test.each([
    ["", /is not a Foundry data folder/],
    ["Data", /is not a Foundry data folder/],
    ["Data/sales.csv", /is not a Foundry data folder/],
    ["missing", /does not exist/],
  ])("is not %j in some other project", (given, cause) => {
    const project = scratch({ "Data/sales.csv": "", "systems/notes.txt": "" });
    expect(() => findDataFolder(path.join(project, given))).toThrow(cause);
  });

  test("is the first usual place that has one, or where Foundry's options say it has moved", () => {
    const [empty, home, moved] = [scratch(), scratch(FOUNDRY), scratch(FOUNDRY)];
    const left = scratch({ ...FOUNDRY, "Config/options.json": JSON.stringify({ dataPath: moved }) });
    expect(findDataFolder(undefined, [empty, home])).toBe(path.join(home, "Data"));
    expect(findDataFolder(undefined, [left])).toBe(path.join(moved, "Data"));
    expect(() => findDataFolder(undefined, [empty])).toThrow(`Found no Foundry data folder at ${empty}. Pass --data`);
  });

  test.each([
    ["win32", "/local-app-data/FoundryVTT"],
    ["darwin", "/home/Library/Application Support/FoundryVTT"],
    ["linux", "/home/.local/share/FoundryVTT"],
  ])("on %s is first sought at %s", (platform, place) => {
    expect(usualPlaces(platform, "/home", { LOCALAPPDATA: "/local-app-data" })[0]).toBe(path.normalize(place));
  });
});

describe("the command", { timeout: 60_000 }, () => {
  beforeAll(buildCommand);
  const run = (...args) =>
    spawnSync(process.execPath, [path.resolve("bin/irontithe.js"), ...args], { cwd: scratch(), encoding: "utf8" });

  test("installs the built system from any folder", () => {
    const home = scratch(FOUNDRY);
    const { status, stdout } = run("install", "--data", home);
    expect(status).toBe(0);
    expect(stdout).toContain(path.join(home, "Data/systems/irontithe"));
    expect(listFiles(home)).toContain("Data/systems/irontithe/irontithe.mjs");
  });

  test("fails with one plain line for a wrong folder, and leaves it as it was", () => {
    const wrong = scratch();
    const { status, stderr } = run("install", "--data", wrong);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^.* is not a Foundry data folder.*\n$/);
    expect(readdirSync(wrong)).toEqual([]);
  });

  test("imports exactly the package's runtime dependencies, and no build tool", () => {
    const code = listFiles("bin").map((file) => readFileSync(path.join("bin", file), "utf8"));
    const imported = code.join("\n").match(/(?<=^import .*")(?!node:|\.)[^"]+(?=";$)/gm);
    const used = new Set([...imported, "@fortawesome/fontawesome-free"]);
    expect([...used].sort()).toEqual(Object.keys(readJson("package.json").dependencies));
    expect(imported).not.toContain("vite");
  });

  test("shows its usage for an unknown command", () => {
    expect(run("instal")).toMatchObject({ status: 1, stderr: expect.stringContaining("install [--data DIR]") });
  });
});
