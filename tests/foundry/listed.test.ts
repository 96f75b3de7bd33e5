// Whatever the system asks of Foundry must have been checked, and entered in the list.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { listFiles } from "../../tools/files.ts";
import { DIST } from "../support/paths.ts";
import { openTable } from "../support/table.ts";

const LIST = "docs/contributing/foundry-api.md";

const USES = {
  "member of a global": /(?<![\w.$/-])(?:game|ui|canvas|CONFIG|CONST)\??\.(\w+)/g,
  "member of a namespace": /(?<![\w.$/-])foundry(?:\.[a-z]\w*)*\.(\w+)/g,
  "protected method": /(?:override|protected|async) (_[a-z]+[A-Z]\w+)\(/g,
  hook: /Hooks\.(?:on|once)\(["`](\w+)["`]/g,
};

const read = (...parts) => readFileSync(path.join(...parts), "utf8");
const textsIn = (folder, ending) =>
  listFiles(folder).flatMap((file) => (file.endsWith(ending) ? read(folder, file) : []));
const spans = read(LIST).match(/`[^`\n]+`/g);
const listed = new Set(spans.flatMap((span) => span.match(/\w+/g)));
const unlisted = (names) => [...new Set(names)].filter((name) => !listed.has(name));

it.for(Object.entries(USES))(`${LIST} has each %s that the system uses`, ([kind, pattern]) => {
  // The source also names Foundry's namespaces in its types, which the build leaves out.
  const scripts = kind === "member of a namespace" ? textsIn(DIST, ".mjs") : textsIn("src", ".ts");
  const names = scripts.flatMap((script) => [...script.matchAll(pattern)].map(([, name]) => name));
  expect(names.length).toBeGreaterThan(10);
  expect(unlisted(names)).toEqual([]);
});

it(`${LIST} has each key of the manifest`, () => {
  const { documentTypes, ...manifest } = JSON.parse(read(DIST, "system.json"));
  const subTypes = Object.values(documentTypes).flatMap(Object.values);
  expect(unlisted([manifest, ...manifest.packs, ...subTypes].flatMap(Object.keys))).toEqual([]);
});

/** The members that a class of ours, or an ancestor of ours, puts over those of the class that Foundry provides. */
function overridesIn(ours, core) {
  const names = [];
  for (let layer = ours; layer !== core; layer = Object.getPrototypeOf(layer))
    for (const [side, base] of [
      [layer, core],
      [layer.prototype, core.prototype],
    ])
      names.push(...Object.getOwnPropertyNames(side).filter((name) => name in base && !(name in Object)));
  return names;
}

it(`${LIST} says when core calls each member that the system overrides`, async () => {
  const { CONFIG, foundry } = (await openTable()).gm;
  const documents = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant"];
  const names = [
    ...documents.flatMap((name) => overridesIn(CONFIG[name].documentClass, foundry.documents[name])),
    // Most windows load on first use, so their protected methods are read from the source.
    ...textsIn("src", ".ts").flatMap((script) => script.match(/(?<=override (?:async )?)_\w+/g) ?? []),
  ];
  const [section] = /^## When core calls us$[^]*?^## /m.exec(read(LIST));
  expect(names.length).toBeGreaterThan(40);
  expect([...new Set(names)].filter((name) => !new RegExp(`[\` ]${name}[\` ]`).test(section))).toEqual([]);
});
