// Every difference between Foundry V13 and V14 that the system meets.

export const VISIBILITIES = ["public", "private", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

const isV13 = () => game.release.generation < 14;

const CORE_MODES: Partial<Record<string, Visibility>> = {
  gmroll: "private",
  blindroll: "blind",
  selfroll: "self",
  gm: "private",
  blind: "blind",
  self: "self",
};

/** The visibility that the user has chosen under the chat log. */
export function chosenVisibility(): Visibility {
  return CORE_MODES[game.settings.get("core", isV13() ? "rollMode" : "messageMode")] ?? "public";
}

/** The getter of an actor from which tokens draw their icons. */
export const iconSource = () => (isV13() ? "temporaryEffects" : "appliedEffects");

const SHOW_NEVER = 0;
const SHOW_ALWAYS = 2;

/** What an effect with no duration needs in order to show on a token. */
export const alwaysShown = (): object => (isV13() ? {} : { showIcon: SHOW_ALWAYS });

/** Whether an effect that is in the actor's `iconSource` is drawn on its token. */
export function showsIcon(effect: ActiveEffect.Implementation): boolean {
  const { showIcon } = effect as { showIcon?: number };
  return isV13() || showIcon === SHOW_ALWAYS || (showIcon !== SHOW_NEVER && effect.isTemporary);
}

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  priority?: number | null;
  phase?: string;
}

const V13_MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** An effect's changes, in V14's shape. */
export function changesOf(effect: ActiveEffect.Implementation): EffectChange[] {
  if (!isV13()) return (effect.system as { changes?: EffectChange[] }).changes ?? [];
  return effect.changes.map(({ key, mode, value, priority }) => ({
    key,
    value,
    priority,
    type: V13_MODES[mode] ?? "",
  }));
}

const ADD = 2;

/** The data of an effect that adds to one number. */
export function addingEffect(name: string, key: string, value: number): { name: string } {
  const changes = [isV13() ? { key, mode: ADD, value: String(value) } : { key, type: "add", value }];
  return { name, ...(isV13() ? { changes } : { system: { changes } }) };
}

/** What puts a new token on the floor that is in view. Only V14 has levels. */
export function viewedLevel(): object {
  if (isV13()) return {};
  const level = Reflect.get(canvas, "level") as { id: string; elevation: { base: number } } | null;
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

export interface SceneSource {
  name: string;
  levels?: { _id: string; name?: string; background?: { src?: string | null } }[] | null;
  tokens: { level?: string | null }[];
}

const FIRST_LEVEL = "defaultLevel0000";

/** V14 keeps a scene's map and tokens on a level. Gives one to a scene in V13's shape, if Foundry has not. */
export function ensureLevel(scene: SceneSource, map: string): void {
  if (isV13()) return;
  const [level = { _id: FIRST_LEVEL, name: scene.name }, ...others] = scene.levels ?? [];
  scene.levels = [{ ...level, background: { ...level.background, src: level.background?.src ?? map } }, ...others];
  for (const token of scene.tokens) token.level ??= level._id;
}

/** The part of an update that deletes these keys. */
export function deleting(keys: readonly string[]): Record<string, unknown> {
  const deletion: unknown = isV13() ? null : Reflect.get(globalThis, "_del");
  return Object.fromEntries(keys.map((key) => [isV13() ? `-=${key}` : key, deletion]));
}

/** V14 only. */
const modifyBatch = (operations: object[]) =>
  (Reflect.get(foundry.documents, "modifyBatch") as (operations: object[]) => Promise<unknown>)(operations);

export interface ItemWrites {
  parent: Actor.Implementation;
  created: object[];
  updated: object[];
  deleted: string[];
}

/** Changes many actors' items. V14 takes them in one request. V13 needs one for each actor, so they are sent together. */
export async function writeItems(writes: readonly ItemWrites[]): Promise<void> {
  if (isV13()) {
    await Promise.all(
      writes.map(async ({ parent, created, updated, deleted }) => {
        if (created.length > 0) await parent.createEmbeddedDocuments("Item", created as Item.CreateData[]);
        if (updated.length > 0) await parent.updateEmbeddedDocuments("Item", updated);
        if (deleted.length > 0) await parent.deleteEmbeddedDocuments("Item", deleted);
      }),
    );
    return;
  }
  const operations = writes.flatMap(({ parent, created: data, updated: updates, deleted: ids }) =>
    [
      data.length > 0 && { action: "create", data },
      updates.length > 0 && { action: "update", updates },
      ids.length > 0 && { action: "delete", ids },
    ].flatMap((one) => (one ? { ...one, documentName: "Item", parent, pack: parent.pack } : [])),
  );
  if (operations.length > 0) await modifyBatch(operations);
}

/**
 * Updates actors in as few requests as Foundry allows. On V14 that is one. V13 batches only the world's actors, since
 * a token's does not follow an update of its token (#12611).
 */
export async function updateActors(
  updates: readonly { actor: Actor.Implementation; changes: object }[],
  options: object,
): Promise<void> {
  const batches = [...Map.groupBy(updates, ({ actor }) => actor.parent)].map(([parent, ofParent]) => ({
    parent,
    updates: ofParent.map(({ actor, changes }) => ({ ...changes, _id: actor.id })),
  }));
  if (batches.length > 1 && !isV13()) {
    await modifyBatch(batches.map((batch) => ({ ...options, ...batch, action: "update", documentName: "Actor" })));
    return;
  }
  await Promise.all(
    batches.map(({ parent, updates }) => Actor.implementation.updateDocuments(updates, { ...options, parent })),
  );
}
