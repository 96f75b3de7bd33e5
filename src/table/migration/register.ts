import { notify } from "../i18n.ts";
import { isExecutor, onExecutorChange } from "../relay/election.ts";
import { enqueue } from "../relay/jobs.ts";
import { FORMAT } from "../system.ts";
import { unlockedPack, worldFormat } from "./stamps.ts";

function migrateIfDue(): void {
  if (!isExecutor()) return;
  const format = worldFormat.get();
  if (format > FORMAT) notify("error", { key: "IRONTITHE.Migration.newer" });
  // As a job, it finishes before any action can change a document under it.
  if (format < FORMAT) void enqueue(async () => (await import("./runner.ts")).migrateWorld());
}

/** The run is over by the time that an old export is imported, so whoever imports it upgrades it. */
function upgradeImport(document: Actor.Implementation | Item.Implementation, _options: unknown, userId: string): void {
  const { format = FORMAT } = document._source.system as { format?: number };
  if (userId === game.user.id && !document.pack && format < FORMAT)
    void import("./runner.ts").then(({ upgrade }) => upgrade(document));
}

export function registerMigration(): void {
  for (const { register } of [worldFormat, unlockedPack]) Hooks.once("init", register);
  for (const hook of ["createActor", "createItem"] as const) Hooks.on(hook, upgradeImport);
  onExecutorChange(migrateIfDue);
}
