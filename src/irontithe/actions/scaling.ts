// Scales a creature, and remembers what each changed field was, so that step 0 is the creature as it was written.
import { type Fields, readInteger } from "../../table/engine/input.ts";
import { memoOn } from "../../table/engine/memo.ts";
import { makeQueue } from "../../table/engine/queue.ts";
import { Refusal } from "../../table/engine/text.ts";
import { requireGm, subjectOf } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { SCALE, scaleEdits, type StoredCreature } from "../rules/character/scaling.ts";

interface Scaling {
  step: number;
  edits: { path: string; was: unknown; is: unknown }[];
}

const FLAG = `flags.${SYSTEM}.scaling`;

const scalingOf = (actor: Actor.Implementation) =>
  (foundry.utils.getProperty(actor, FLAG) as Scaling | undefined) ?? { step: 0, edits: [] };

export const stepOf = (actor: Actor.Implementation): number => scalingOf(actor).step;
export const isScalable = ({ type }: Actor.Implementation): boolean => type === "creature";
export const withinScale = (step: number): number => Math.clamp(step, SCALE.least, SCALE.most);

const woundsIn = ({ system }: StoredCreature) => system.wounds as { value: number | null; max: number };

/** The creature's data at a step. A field that the GM has typed over since it was scaled stays as typed. */
function dataAt(actor: Actor.Implementation, step: number) {
  const { getProperty, setProperty } = foundry.utils;
  const source = actor.toObject();
  const items = Object.fromEntries(source.items.map((item) => [item._id ?? "", item]));
  const data = { system: source.system as object, items } as StoredCreature;
  const before = { ...woundsIn(data) };
  const earlier = scalingOf(actor).edits.filter(({ path }) => getProperty(data, path) !== undefined);
  const typed = earlier.filter(({ path, was, is }) => ![was, is].includes(getProperty(data, path)));
  for (const edit of earlier) if (!typed.includes(edit)) setProperty(data, edit.path, edit.was);
  const edits = scaleEdits(data, step)
    .filter(([path]) => !typed.some((edit) => edit.path === path))
    .map(([path, is]) => ({ path, was: getProperty(data, path), is }));
  for (const { path, is } of edits) setProperty(data, path, is);

  // The hurt stay as many Wounds down, but scaling fells nobody.
  const wounds = woundsIn(data);
  if (before.value) wounds.value = Math.max(1, wounds.max - (before.max - before.value));
  const touched = source.items.filter(({ _id }) =>
    [...earlier, ...edits].some(({ path }) => path.startsWith(`items.${_id}.`)),
  );
  const scaling: Scaling = { step, edits: step === 0 ? [] : [...typed, ...edits] };
  return { source, touched, scaling };
}

/** An item's data without its holder's scale, so that a giant's axe is an ordinary one in other hands. */
export function unscaledData(item: Item.Implementation) {
  const { getProperty, setProperty } = foundry.utils;
  const source = item.toObject();
  const data = { items: { [item.id ?? ""]: source } };
  for (const { path, was, is } of item.actor ? scalingOf(item.actor).edits : [])
    if (getProperty(data, path) === is) setProperty(data, path, was);
  return source;
}

/** An unsaved copy, `by` steps from where the creature stands. */
export function scaledCopy(actor: Actor.Implementation, by: number): Actor.Implementation {
  return new Actor.implementation(dataAt(actor, withinScale(stepOf(actor) + by)).source);
}

/** At the step where it stands, this scales only what has been added to it since. */
export async function scaleTo(actor: Actor.Implementation, step: number): Promise<void> {
  const { name } = actor;
  if (!isScalable(actor)) throw new Refusal("IRONTITHE.Muster.Refusal.NotCreature", { name });
  if (actor.pack) throw new Refusal("IRONTITHE.Muster.Refusal.InPack", { name });
  if (step !== withinScale(step)) throw new Refusal("IRONTITHE.Muster.Refusal.Step", SCALE);
  if (step === 0 && stepOf(actor) === 0) return;
  const { source, touched, scaling } = dataAt(actor, step);
  const { wounds, defense, mitigation, magicalMitigation } = source.system as Fields;
  const changes: object = { system: { wounds, defense, mitigation, magicalMitigation }, [FLAG]: scaling };
  await actor.update(changes);
  const items = touched.map(({ _id, system }) => ({ _id, system: system as object }));
  if (items.length > 0) await actor.updateEmbeddedDocuments("Item", items as Item.UpdateData[]);
}

/** Quick clicks each count, as each starts from the step that the last has left. */
const queueOf = memoOn((_actor: Actor.Implementation) => makeQueue());

/** Goes as many of these steps as the scale has. */
export const scaleBy = (actor: Actor.Implementation, by: number): Promise<void> =>
  queueOf(actor)(() => scaleTo(actor, withinScale(stepOf(actor) + by)));

/** The macro call. It takes `actor`, and a `step` to go to or a number of steps to go `by`. */
export async function scaleCreature(fields: Fields): Promise<Actor.Implementation> {
  requireGm(game.user);
  const { actor } = subjectOf(fields.actor);
  const [step, by = 0] = [readInteger(fields, "step"), readInteger(fields, "by")];
  await queueOf(actor)(() => scaleTo(actor, (step ?? stepOf(actor)) + by));
  return actor;
}
