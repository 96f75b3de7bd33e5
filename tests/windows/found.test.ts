// @vitest-environment node
import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { CHECKED_APART, OPENERS } from "./openers.ts";

const source = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => readFileSync(`src/${file}`, "utf8"))
  .join("\n");

/** The classes that can be made and that descend from one of Foundry's applications, through ours or not. */
function applications() {
  const classes = [...source.matchAll(/^(?:export )?(abstract )?class (\w+)(?:<.*>)? extends \(?([\w.]+)/gm)];
  const bases = /^foundry\.applications\.|^(\w*Window|\w*Sheet|Hud)Base$|^(PatchedWindow|CombatTracker|CoreLog)$/;
  const isApplication = (parent) =>
    bases.test(parent) || classes.some(([, , name, above]) => name === parent && isApplication(above));
  return classes.flatMap(([, abstract, name, parent]) => (!abstract && isApplication(parent) ? name : []));
}

/** The top-level declarations that show a dialog. `askForm` shows only what its callers give it. */
const dialogs = () =>
  source
    .split(/^(?=(?:export )?(?:async )?(?:function|const|class) )/m)
    .filter((declaration) => /DialogV2\.\w+\(|new [\w.]*DialogV2|\baskForm\(/.test(declaration))
    .map((declaration) => /(?:function|const|class) (\w+)/.exec(declaration)[1])
    .filter((name) => name !== "askForm");

it("every application and dialog in the source is opened for axe", () => {
  expect([...Object.keys(OPENERS), ...CHECKED_APART].sort()).toEqual([...applications(), ...dialogs()].sort());
});
