// Plans an import against what is already there, then carries it out.
import { type ItemWrites, writeItems } from "../../../table/compat.ts";
import { type Fields, readChoice, readText, reject } from "../../../table/engine/input.ts";
import { isSameJson } from "../../../table/engine/json.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { localizeText, localize } from "../../../table/i18n.ts";
import { isActor, isItem, requireGm } from "../../../table/subjects.ts";
import { tokenSize } from "../../rules/terms.ts";
import { idleAmong } from "../../sheets/actor/words.ts";
import { cleanSystem, documentNameOf, entryFor, type Source, sourceFor, wasImported } from "./documents.ts";
import { writeBlocks } from "./text/block-form.ts";
import type { ImportEntry, Problem, ImportReading } from "./text/entry.ts";
import { IMPORT_KINDS } from "./text/fields.ts";
import { leftAsText } from "./text/figures.ts";
import { readImport } from "./text/read.ts";
import { writeTable } from "./text/table-form.ts";

/** What to do with an entry whose name is taken. `imported` updates only what an earlier import made. */
export const POLICIES = ["imported", "update", "copy"] as const;
export const FORMS = ["table", "blocks"] as const;

export interface Destination {
  existing: (typeof POLICIES)[number];
  /** Compendium ids. Blank is the world. */
  Actor?: string;
  Item?: string;
}

export type ImportTarget = Actor.Implementation | Item.Implementation;

export interface ImportStep {
  entry: ImportEntry;
  fate: "create" | "update" | "same";
  source: Source;
  document?: ImportTarget;
}

export interface ImportPlan {
  steps: ImportStep[];
  problems: string[];
  notes: string[];
  rejected: number;
}

const BATCH = 100;
// Actors and items are compared as plain data, whatever their models.
const sourceOf = (document: ImportTarget) => document.toObject() as unknown as Source;
const classOf = (documentName: "Actor" | "Item") =>
  // Foundry's types cannot call a method on the union of two document classes.
  CONFIG[documentName].documentClass as unknown as {
    new (data: object): unknown;
    createDocuments(data: object[], options: object): Promise<ImportTarget[]>;
    updateDocuments(data: object[], options: object): Promise<unknown>;
  };

function wordProblem(form: ImportReading["form"], { line, column, name, text }: Problem): string {
  if (line === 0) return localizeText(text);
  const place = localize(`IRONTITHE.Import.At.${form}${column ? "Cell" : "Line"}`, { line, column: column ?? "" });
  return localize(name ? "IRONTITHE.Import.At.named" : "IRONTITHE.Import.At.plain", {
    place,
    name: name ?? "",
    problem: localizeText(text),
  });
}

export async function documentsIn(documentName: "Actor" | "Item", id?: string): Promise<ImportTarget[]> {
  if (!id) return documentName === "Actor" ? game.actors.contents : game.items.contents;
  const pack = game.packs.get(id);
  if (pack?.documentName !== documentName) throw new Refusal("IRONTITHE.Import.NoPack", { pack: id });
  return (await pack.getDocuments()) as ImportTarget[];
}

const isSame = (documentName: "Actor" | "Item", a: Source, b: Source) =>
  a.name === b.name &&
  (isSameJson(a.system, b.system) || isSameJson(cleanSystem(documentName, a), cleanSystem(documentName, b)));

function itemChanges(before: Source, after: Source) {
  const old = new Map(before.items?.map((item) => [item._id, item]));
  const kept = new Set(after.items?.map(({ _id }) => _id));
  return {
    created: after.items?.filter(({ _id }) => _id === undefined) ?? [],
    updated: after.items?.filter((item) => !isSame("Item", item, old.get(item._id) ?? item)) ?? [],
    deleted: [...old.keys()].filter((id) => !kept.has(id)) as string[],
  };
}

function stepFor(entry: ImportEntry, document: ImportTarget | undefined): ImportStep {
  const before = document && sourceOf(document);
  const source = sourceFor(entry, before);
  const documentName = documentNameOf(entry.kind);
  // Labelled values have been checked already. Automation could hold anything, so Foundry's models judge it.
  if (entry.automation) new (classOf(documentName))(foundry.utils.deepClone(source));
  if (!before) return { entry, source, fate: "create" };
  const same =
    isSame(documentName, before, source) &&
    Object.values(itemChanges(before, source)).every(({ length }) => length === 0);
  return { entry, source, document, fate: same ? "same" : "update" };
}

const nameKey = (type: string, name: string) => `${type} ${name.toLowerCase()}`;

/** An exported entry finds its own document. Where its row was copied, the row that kept the name does. */
function originsOf(entries: ImportEntry[], present: ImportTarget[]): Map<ImportEntry, ImportTarget> {
  const claims = Map.groupBy(entries, ({ kind, id }) => `${kind} ${id ?? ""}`);
  return new Map(
    present.flatMap((document) => {
      const rivals = claims.get(`${document.type} ${document.id}`) ?? [];
      const entry = rivals.find(({ name }) => name === document.name) ?? rivals[0];
      return entry ? [[entry, document] as const] : [];
    }),
  );
}

function notesOn({ entry, document, source, fate }: ImportStep, isTaken: boolean): string[] {
  const { name } = entry;
  const figures = fate === "same" ? [] : leftAsText(entry);
  return [
    ...(fate === "create" && isTaken ? [localize("IRONTITHE.Import.Namesake", { name })] : []),
    ...(document && document.name !== source.name
      ? [localize("IRONTITHE.Import.Renamed", { name, was: document.name })]
      : []),
    ...(figures.length > 0 ? [localize("IRONTITHE.Import.LeftAsText", { name, figures: figures.join(", ") })] : []),
  ];
}

export async function planImport(text: string, destination: Destination): Promise<ImportPlan> {
  const { form, entries, problems, notes, rejected } = readImport(text);
  const worded = (list: Problem[]) => list.map((problem) => wordProblem(form, problem));
  const plan: ImportPlan = { steps: [], problems: worded(problems), notes: worded(notes), rejected };
  const { existing } = destination;
  const names = [...new Set(entries.map(({ kind }) => documentNameOf(kind)))];
  const present = (await Promise.all(names.map((name) => documentsIn(name, destination[name])))).flat();
  const open = existing === "copy" ? [] : present;
  const origins = originsOf(entries, open);
  const claimed = new Set(origins.values());
  const eligible = open.filter(
    (document) => !claimed.has(document) && (existing === "update" || wasImported(document)),
  );
  const namesakes = Map.groupBy(eligible, ({ type, name }) => nameKey(type, name));
  const taken = new Set(present.map(({ type, name }) => nameKey(type, name)));
  for (const entry of entries) {
    const key = nameKey(entry.kind, entry.name);
    try {
      const step = stepFor(entry, origins.get(entry) ?? namesakes.get(key)?.shift());
      plan.steps.push(step);
      plan.notes.push(...notesOn(step, taken.has(key)));
      taken.add(key);
    } catch (error) {
      if (!entry.automation) throw error;
      plan.problems.push(
        localize("IRONTITHE.Import.Invalid", { name: entry.name, reason: error instanceof Error ? error.message : "" }),
      );
      plan.rejected++;
    }
  }
  const immunities = plan.steps.flatMap(({ entry, fate }) => (fate === "same" ? [] : (entry.values.immunities ?? [])));
  plan.notes.push(...idleAmong("immunities", new Set(immunities.map(String))));
  return plan;
}

/** As at creation, a token takes its creature's size and name, unless its name was set apart. */
function tokenChanges(document: ImportTarget, before: Source, { name, system }: Source): object {
  if (!isActor(document) || system.size === before.system.size) return {};
  const follows = document.prototypeToken.name === before.name;
  return { prototypeToken: { ...tokenSize(String(system.size)), ...(follows && { name }) } };
}

/** Powers are written as a sheet writes them, so that their hooks fire and every client's windows follow. */
async function updateAll(documentName: "Actor" | "Item", steps: ImportStep[], options: object): Promise<void> {
  const updates: object[] = [];
  const writes: ItemWrites[] = [];
  for (const { document, source } of steps) {
    if (!document) continue;
    const before = sourceOf(document);
    const { name, system } = source;
    if (!isSame(documentName, before, source))
      updates.push({ _id: document.id, name, system, ...tokenChanges(document, before, source) });
    const { created, updated, deleted } = itemChanges(before, source);
    const changes = updated.map((item) => ({ _id: item._id, name: item.name, system: item.system }));
    if (isActor(document)) writes.push({ parent: document, created, updated: changes, deleted });
  }
  await writeItems(writes);
  if (updates.length > 0) await classOf(documentName).updateDocuments(updates, options);
  // A batch is written without a redraw, for the directory's sake.
  for (const { document } of steps) for (const sheet of Object.values(document?.apps ?? {})) void sheet.render();
}

/** Gives the document of each step, in order. Each creature is created whole, in one write. */
export async function carryOut(
  { steps }: ImportPlan,
  destination: Destination,
  progress?: (done: number) => void,
): Promise<ImportTarget[]> {
  requireGm(game.user);
  const groups = Map.groupBy(steps, ({ entry }) => documentNameOf(entry.kind));
  const locked = [...groups.keys()].map((name) => game.packs.get(destination[name] ?? "")).find((pack) => pack?.locked);
  if (locked) throw new Refusal("IRONTITHE.Import.Locked", { pack: locked.title });
  let done = 0;
  for (const [documentName, group] of groups) {
    const pack = destination[documentName];
    // A directory that was redrawn after every batch would cost more than the import.
    const lastOf = (wanted: ImportStep["fate"]) => group.findLastIndex(({ fate }) => fate === wanted);
    for (let start = 0; start < group.length; start += BATCH) {
      const batch = group.slice(start, start + BATCH);
      const fresh = batch.filter(({ fate }) => fate === "create");
      const made =
        fresh.length > 0
          ? await classOf(documentName).createDocuments(
              fresh.map(({ source }) => source),
              { ...(pack && { pack }), render: lastOf("create") < start + BATCH },
            )
          : [];
      // Foundry does not promise the order of what it creates.
      const byName = Map.groupBy(made, ({ name }) => name);
      for (const step of fresh) step.document = byName.get(step.source.name)?.shift();
      await updateAll(
        documentName,
        batch.filter(({ fate }) => fate === "update"),
        { ...(pack && { pack }), render: lastOf("update") < start + BATCH },
      );
      progress?.((done += batch.length) / steps.length);
    }
  }
  return steps.flatMap(({ document }) => document ?? []);
}

export async function importText(
  fields: Fields,
): Promise<{ documents: ImportTarget[]; problems: string[]; notes: string[] }> {
  const text = readText(fields, "text") ?? reject("text", undefined, "text");
  const destination = { existing: readChoice(fields, "existing", POLICIES) ?? "imported" };
  const plan = await planImport(text, destination);
  const documents = await carryOut(plan, destination);
  const refused = plan.steps
    .filter(({ document }) => !document)
    .map(({ entry }) => localize("IRONTITHE.Refusal.NotCreated", { name: entry.name }));
  return { documents, problems: [...plan.problems, ...refused], notes: plan.notes };
}

export const isExportable = (document: unknown): document is ImportTarget =>
  (isActor(document) || isItem(document)) && IMPORT_KINDS.some((kind) => kind === document.type);

export function exportText(fields: Fields): string {
  const { documents } = fields;
  if (!Array.isArray(documents) || !documents.every(isExportable)) throw new Refusal("IRONTITHE.Import.NotExportable");
  requireGm(game.user);
  const entries = documents.map((document) => entryFor(sourceOf(document)));
  return readChoice(fields, "form", FORMS) === "blocks" ? writeBlocks(entries) : writeTable(entries);
}
