// `npm run bench` runs every suite and records the figures. `npm run bench -- sheet turns` only prints those named.
import { setup } from "../support/build.ts";
import { launchBrowser } from "../../tools/chromium.ts";
import { runAsCommand } from "../../tools/command.ts";
import { isMet } from "./figures.ts";
import { print, record } from "./report.ts";
import { action } from "./suites/action.ts";
import { bar } from "./suites/bar.ts";
import { aiming } from "./suites/aiming.ts";
import { command } from "./suites/command.ts";
import { companions } from "./suites/companions.ts";
import { campaign, forecast } from "./suites/forecast.ts";
import { growth } from "./suites/growth.ts";
import { map } from "./suites/map.ts";
import { moves } from "./suites/moves.ts";
import { log } from "./suites/log.ts";
import { rules } from "./suites/rules.ts";
import { sheet } from "./suites/sheet.ts";
import { start } from "./suites/start.ts";
import { tools } from "./suites/tools.ts";
import { turns } from "./suites/turns.ts";
import { yardstick } from "./suites/yardstick.ts";

const SUITES = {
  yardstick: ["The yardstick", yardstick],
  start: ["World start", start],
  action: ["One attack", action],
  bar: ["A fight from the action bar", bar],
  rules: ["The rules, in Node", rules],
  sheet: ["A veteran's sheet", sheet],
  turns: ["Turn change", turns],
  log: ["Cards and the chat log", log],
  tools: ["Tools", tools],
  forecast: ["Forecast and the foes' turn", forecast],
  campaign: ["Forecasts through a campaign", campaign],
  map: ["The map's geometry, in Node", map],
  moves: ["A move, in Chromium", moves],
  aiming: ["Aiming an area", aiming],
  command: ["The command", command],
  companions: ["Companions", companions],
  growth: ["Ten times the size", growth],
};

async function chromiumVersion() {
  const browser = await launchBrowser();
  await browser.close();
  return browser.version();
}

await runAsCommand(import.meta.filename, async () => {
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown) throw new Error(`There is no suite "${unknown}". The suites are ${Object.keys(SUITES).join(", ")}.`);

  await setup();
  const sections = [];
  for (const name of named.length > 0 ? new Set(["yardstick", ...named]) : Object.keys(SUITES)) {
    const [title, measure] = SUITES[name];
    const began = performance.now();
    const figures = await measure();
    print(`${title} (${Math.round((performance.now() - began) / 1000)} s)`, figures);
    sections.push([title, figures]);
  }
  const missed = sections.flatMap(([, figures]) => figures).filter((figure) => !isMet(figure));
  console.log(`\nTargets missed: ${missed.length}.`);
  if (named.length === 0) await record(sections, await chromiumVersion());
});
