// Plans an import against what is already there, then carries it out.
import { type Fields, readChoice, readText as readField, reject } from "../../../table/engine/input.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { localizeText, localize } from "../../../table/i18n.ts";
import { isActor, isItem, requireGm } from "../../../table/subjects.ts";
import { cleanSystem, documentNameOf, entryFor, type Source, sourceFor, wasImported } from "./documents.ts";
import { writeBlocks } from "./text/block-form.ts";
import type { Entry, Problem, Reading } from "./text/entry.ts";
import { KINDS } from "./text/fields.ts";
import { readText } from "./text/read.ts";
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

export type Target = Actor.Implementation | Item.Implementation;

export interface Step {
  entry: Entry;
  fate: "create" | "update" | "same";
  source: Source;
  document?: Target;
}

export interface Plan {
  steps: Step[];
  problems: string[];
  notes: string[];
  rejected: number;
}

const BATCH = 100;
const sourceOf = (document: Target) => document.toObject() as unknown as Source;
const classOf = (documentName: "Actor" | "Item") =>
  CONFIG[documentName].documentClass as unknown as {
    new (data: object): unknown;
    createDocuments(data: object[], options: object): Promise<Target[]>;
  };

function wordProblem(form: Reading["form"], { line, column, name, text }: Problem): string {
  if (line === 0) return localizeText(text);
  const place = localize(`IRONTITHE.Import.At.${form}${column ? "Cell" : "Line"}`, { line, column: column ?? "" });
  return localize(name ? "IRONTITHE.Import.At.named" : "IRONTITHE.Import.At.plain", {
    place,
    name: name ?? "",
    problem: localizeText(text),
  });
}

export async function documentsIn(documentName: "Actor" | "Item", id?: string): Promise<Target[]> {
  if (!id) return documentName === "Actor" ? game.actors.contents : game.items.contents;
  const pack = game.packs.get(id);
  if (pack?.documentName !== documentName) throw new Refusal("IRONTITHE.Import.NoPack", { pack: id });
  return (await pack.getDocuments()) as Target[];
}

const isSame = (documentName: "Actor" | "Item", a: Source, b: Source) =>
  JSON.stringify(cleanSystem(documentName, a)) === JSON.stringify(cleanSystem(documentName, b));

function itemChanges(before: Source, after: Source) {
  const old = new Map(before.items?.map((item) => [item._id, item]));
  const kept = new Set(after.items?.map(({ _id }) => _id));
  return {
    created: after.items?.filter(({ _id }) => _id === undefined) ?? [],
    updated: after.items?.filter((item) => !isSame("Item", item, old.get(item._id) ?? item)) ?? [],
    deleted: [...old.keys()].filter((id) => !kept.has(id)) as string[],
  };
}

function stepFor(entry: Entry, document: Target | undefined): Step {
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

export async function planImport(text: string, destination: Destination): Promise<Plan> {
  const { form, entries, problems, notes, rejected } = readText(text);
  const localizeError = (list: Problem[]) => list.map((problem) => wordProblem(form, problem));
  const plan: Plan = { steps: [], problems: localizeError(problems), notes: localizeError(notes), rejected };
  const { existing } = destination;
  const names = [...new Set(entries.map(({ kind }) => documentNameOf(kind)))];
  const present =
    existing === "copy" ? [] : (await Promise.all(names.map((name) => documentsIn(name, destination[name])))).flat();
  const eligible = present.filter((document) => existing === "update" || wasImported(document));
  const namesakes = Map.groupBy(eligible, ({ type, name }) => `${type} ${name.toLowerCase()}`);
  for (const entry of entries) {
    try {
      plan.steps.push(stepFor(entry, namesakes.get(`${entry.kind} ${entry.name.toLowerCase()}`)?.shift()));
    } catch (error) {
      if (!entry.automation) throw error;
      plan.problems.push(
        localize("IRONTITHE.Import.Invalid", { name: entry.name, reason: error instanceof Error ? error.message : "" }),
      );
      plan.rejected++;
    }
  }
  return plan;
}

async function update(document: Target, source: Source): Promise<void> {
  const { created, updated, deleted } = itemChanges(sourceOf(document), source);
  await (document as Item.Implementation).update({ system: source.system });
  if (!isActor(document)) return;
  if (created.length > 0) await document.createEmbeddedDocuments("Item", created as Item.CreateData[]);
  if (updated.length > 0)
    await document.updateEmbeddedDocuments(
      "Item",
      updated.map(({ _id, system }) => ({ _id, system })),
    );
  if (deleted.length > 0) await document.deleteEmbeddedDocuments("Item", deleted);
}

/** Gives the document of each step, in order. Each creature is created whole, in one write. */
export async function carryOut(
  { steps }: Plan,
  destination: Destination,
  progress?: (done: number) => void,
): Promise<Target[]> {
  requireGm(game.user);
  const groups = Map.groupBy(steps, ({ entry }) => documentNameOf(entry.kind));
  const locked = [...groups.keys()].map((name) => game.packs.get(destination[name] ?? "")).find((pack) => pack?.locked);
  if (locked) throw new Refusal("IRONTITHE.Import.Locked", { pack: locked.title });
  let done = 0;
  for (const [documentName, group] of groups) {
    const pack = destination[documentName];
    // A directory that was redrawn after every batch would cost more than the import.
    const lastFresh = group.findLastIndex(({ fate }) => fate === "create");
    for (let start = 0; start < group.length; start += BATCH) {
      const batch = group.slice(start, start + BATCH);
      const fresh = batch.filter(({ fate }) => fate === "create");
      const made =
        fresh.length > 0
          ? await classOf(documentName).createDocuments(
              fresh.map(({ source }) => source),
              { ...(pack && { pack }), render: lastFresh < start + BATCH },
            )
          : [];
      // Foundry does not promise the order of what it creates.
      const byName = Map.groupBy(made, ({ name }) => name);
      for (const step of fresh) step.document = byName.get(step.source.name)?.shift();
      await Promise.all(
        batch.flatMap(({ fate, document, source }) => (fate === "update" && document ? update(document, source) : [])),
      );
      progress?.((done += batch.length) / steps.length);
    }
  }
  return steps.flatMap(({ document }) => document ?? []);
}

export async function importText(
  fields: Fields,
): Promise<{ documents: Target[]; problems: string[]; notes: string[] }> {
  const text = readField(fields, "text") ?? reject("text", undefined, "text");
  const destination = { existing: readChoice(fields, "existing", POLICIES) ?? "imported" };
  const plan = await planImport(text, destination);
  const documents = await carryOut(plan, destination);
  const refused = plan.steps
    .filter(({ document }) => !document)
    .map(({ entry }) => localize("IRONTITHE.Refusal.NotCreated", { name: entry.name }));
  return { documents, problems: [...plan.problems, ...refused], notes: plan.notes };
}

export const isExportable = (document: unknown): document is Target =>
  (isActor(document) || isItem(document)) && KINDS.some((kind) => kind === document.type);

export function exportText(fields: Fields): string {
  const { documents } = fields;
  if (!Array.isArray(documents) || !documents.every(isExportable)) throw new Refusal("IRONTITHE.Import.NotExportable");
  requireGm(game.user);
  const entries = documents.map((document) => entryFor(sourceOf(document)));
  return readChoice(fields, "form", FORMS) === "blocks" ? writeBlocks(entries) : writeTable(entries);
}
