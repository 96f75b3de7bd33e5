// Saves a world in the current format. The upgrade itself is each model's `migrateData`, which Foundry runs in memory
// on everything that it loads; this writes the result and stamps it. The stamps let an interrupted run resume.
import { deleting } from "../compat.ts";
import { type Fields, isFields } from "../engine/input.ts";
import { isSameJson } from "../engine/json.ts";
import { localize, notify } from "../i18n.ts";
import { TermOver } from "../relay/term.ts";
import { rulesetModelOf } from "../rulesets/model.ts";
import { FORMAT, SYSTEM } from "../system.ts";
import { unlockedPack, worldFormat } from "./stamps.ts";

interface Source {
  _id?: string | null;
  system?: unknown;
}

/** The little that the runner needs of an actor or an item. */
interface Stored {
  name?: string | null;
  id: string | null;
  _source: Source;
  items?: Iterable<Stored>;
  update(data: object, options: object): Promise<unknown>;
}

interface Holder {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): { name?: string } | undefined;
}

// Replacing, not merging, is what removes the old format's keys from the database. Foundry writes into the options.
const replacing = () => ({ diff: false, recursive: false, render: false, [SYSTEM]: {} });

const systemOf = ({ system }: Source) => (isFields(system) ? system : {});

function isStale(source: Source): boolean {
  const { format } = systemOf(source);
  return typeof format === "number" && format < FORMAT;
}

async function save(document: Stored): Promise<void> {
  const saved = await document.update(
    { system: { ...foundry.utils.deepClone(systemOf(document._source)), format: FORMAT } },
    replacing(),
  );
  if (!saved) throw new Error(`Foundry refused the update of ${document.name ?? document.id ?? ""}.`);
}

type Saving = () => Promise<unknown>;

interface Task {
  name: string;
  due: () => Saving[];
}

const partsOf = (document: unknown): Stored[] => [...((document as Stored).items ?? []), document as Stored];

const taskFor = (document: Stored): Task => ({
  name: document.name ?? document.id ?? "",
  due: () =>
    partsOf(document)
      .filter(({ _source }) => isStale(_source))
      .map((part) => () => save(part)),
});

/** Saves only what the upgrade changes in a token's differences, so that it goes on inheriting all else. */
function deltaSaving(token: TokenDocument.Implementation, stored: Fields): Saving[] {
  const model = CONFIG.Actor.dataModels[token.baseActor?.type ?? ""];
  const upgraded: Record<string, unknown> = { ...model?.migrateData(foundry.utils.deepClone(stored)) };
  // A token that was healed stores its maximum as a number. Its own actor is built only if the base actor's would be full.
  const asFull = (actor: Actor.Implementation | null | undefined) => rulesetModelOf(actor)?.storeAsFull(upgraded) ?? {};
  if (Object.keys(asFull(token.baseActor)).length > 0) foundry.utils.mergeObject(upgraded, asFull(token.actor));
  // Differences have a stamp only if they were once saved whole.
  if (isStale({ system: stored })) upgraded.format = FORMAT;
  if (!model || isSameJson(upgraded, stored)) return [];
  const system = { ...upgraded, ...deleting(Object.keys(stored).filter((key) => !(key in upgraded))) };
  return [() => token.update({ delta: { system } }, { diff: false, render: false })];
}

/**
 * An unlinked token is judged by what it stores, never by its actor. That is slow to build, and on V14 it goes on
 * showing the base actor's old data after that has been replaced (#14394).
 */
function dueOn(token: TokenDocument.Implementation): Saving[] {
  const delta = (token.toObject().delta ?? {}) as Source & { items?: Source[] };
  const oldItems = (delta.items ?? []).filter(isStale).map(({ _id }) => _id);
  const items = oldItems.length > 0 && token.actor ? partsOf(token.actor).slice(0, -1) : [];
  const saving = items.filter(({ id }) => oldItems.includes(id)).map((item) => () => save(item));
  return [...saving, ...deltaSaving(token, systemOf(delta))];
}

/** Upgrades one actor or item that has come from an older world. */
export async function upgrade(document: unknown): Promise<void> {
  for (const saving of taskFor(document as Stored).due()) await saving();
}

function tasksFor(document: unknown): Task[] {
  if (!(document instanceof Scene)) return [taskFor(document as Stored)];
  const unlinked = document.tokens.filter(({ actorLink }) => !actorLink);
  return unlinked.map((token) => ({ name: token.name, due: () => dueOn(token) }));
}

const brokenIn = (holder: Holder) => [...holder.invalidDocumentIds].map((id) => holder.getInvalid(id)?.name ?? id);

/** Returns the names of what could not be saved. */
async function runTasks(tasks: Task[], label: string): Promise<string[]> {
  const failed: string[] = [];
  const progress = notify("info", { key: "IRONTITHE.Migration.progress", slots: { what: label } }, { progress: true });
  for (const [done, { name, due }] of tasks.entries()) {
    try {
      for (const saving of due()) await saving();
    } catch (error) {
      if (error instanceof TermOver) throw error;
      console.warn(error);
      failed.push(name);
    }
    progress.update({ pct: (done + 1) / tasks.length });
  }
  return failed;
}

const dueIn = (documents: unknown[]) => documents.flatMap(tasksFor).filter(({ due }) => due().length > 0);

async function relock(): Promise<void> {
  const id = unlockedPack.get();
  if (!id) return;
  await game.packs.get(id)?.configure({ locked: true });
  await unlockedPack.set("");
}

async function migratePacks(): Promise<string[]> {
  const failed: string[] = [];
  for (const pack of game.packs) {
    if (pack.metadata.packageType !== "world" || !["Actor", "Item", "Scene"].includes(pack.documentName)) continue;
    const tasks = dueIn(await pack.getDocuments());
    failed.push(...brokenIn(pack));
    if (tasks.length === 0) continue;
    if (pack.locked) {
      await unlockedPack.set(pack.collection);
      await pack.configure({ locked: false });
    }
    failed.push(...(await runTasks(tasks, pack.title)));
    await relock();
  }
  return failed;
}

export async function migrateWorld(): Promise<void> {
  await relock();
  const tasks = dueIn([...game.actors, ...game.items, ...game.scenes]);
  const failed = [
    ...(tasks.length > 0 ? await runTasks(tasks, localize("IRONTITHE.Migration.world")) : []),
    ...(await migratePacks()),
    ...[game.actors, game.items].flatMap((collection) => brokenIn(collection)),
  ];
  if (failed.length === 0) await worldFormat.set(FORMAT);
  else notify("warn", { key: "IRONTITHE.Migration.failed", slots: { names: failed.join(", ") } }, { permanent: true });
}
