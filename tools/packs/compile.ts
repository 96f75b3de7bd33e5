import path from "node:path";
import { Art } from "../art/art.ts";
import { inFile, readJson } from "../files.ts";
import type { Manifest } from "../project.ts";
import { buildActor } from "./actor.ts";
import { buildAdventure } from "./adventure.ts";
import { complete, type Template } from "./complete.ts";
import { writeDatabase } from "./database.ts";
import { compendiumUuid, type Context } from "./entry.ts";
import { Folders } from "./folders.ts";
import { buildItem } from "./item.ts";
import { buildJournal } from "./journal.ts";
import { readSources } from "./sources.ts";
import { buildTable } from "./table.ts";
import { addLinks } from "./text.ts";

// Each kind comes after those that it can copy, so that a fault is reported in the file that has it.
const KINDS = [
  { type: "Item", collection: "items", build: buildItem },
  { type: "Actor", collection: "actors", build: buildActor },
  { type: "JournalEntry", collection: "journal", build: buildJournal },
  { type: "RollTable", collection: "tables", build: buildTable },
  { type: "Adventure", collection: "adventures", build: buildAdventure },
];

/** Compiles `packs/` under `root` into `packs/`, `art/`, `icons/` and `tokens/` under `outDir`. */
export async function compileContent(root: string, manifest: Manifest, outDir: string): Promise<void> {
  const odd = manifest.packs.find((pack) => !KINDS.some(({ type }) => type === pack.type));
  if (odd) throw new Error(`system.json: the build cannot make "${odd.name}", a pack of type ${odd.type}`);

  const template = readJson(path.join(root, "template.json")) as Template;
  const sources = readSources(root, manifest);
  const context: Context = { manifest, sources, art: new Art(root, manifest.id), links: new Map() };
  for (const [reference, source] of sources) {
    inFile(source.file, () => addLinks(context.links, reference, compendiumUuid(source, manifest), source));
  }

  for (const { type, collection, build } of KINDS) {
    for (const pack of manifest.packs.filter((listed) => listed.type === type)) {
      const folders = new Folders(pack.name, context);
      const documents = [...sources.values()]
        .filter((source) => source.pack === pack)
        .map((source) => ({
          ...inFile(source.file, () => complete(type, build(source, context), template)),
          folder: folders.place(type, source.folders),
        }));
      await writeDatabase(path.join(outDir, "packs", pack.name), {
        [collection]: documents,
        folders: folders.documents.map((folder) => complete("Folder", folder, template)),
      });
    }
  }

  context.art.addListed();
  context.art.write(outDir);
}
