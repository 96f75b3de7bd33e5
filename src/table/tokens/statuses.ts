// Shows a ruleset's stacks as Foundry's status effects. The effects are worked out from the actor and never saved,
// so there is one count, and nothing to fall out of step with it.
import { actorModelOf, type Lasting } from "../actor-model.ts";
import { alwaysShown, showsIcon } from "../compat.ts";
import { carriersOf, lift, liftedFrom } from "../effects/carriers.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { userOwns } from "../subjects.ts";
import { iconPath } from "../system.ts";

export interface Status {
  id: string;
  label: string;
  /** One that can stand above 1 must be listed under `stacks` in its ruleset's art.yml. */
  icon: string;
  /** It follows from other things, so the HUD does not offer it. */
  derived?: boolean;
}

export interface StatusSet {
  actorTypes: string[];
  statuses: Status[];
  /** By status id. `dead` draws the overlay. */
  countsOf(actor: Actor.Implementation): Partial<Record<string, number>>;
  adjust(actor: Actor.Implementation, id: string, value: number, relative: boolean): Promise<void>;
}

export interface Shown {
  id: string;
  count: number;
  /** With the count, from 2 up, as is the image. */
  name: string;
  img: string;
  /** The image without a count. */
  plain: string;
  /** Absent unless it ends by the clock. */
  turns?: number;
  /** The turns or ticks that are left, in words. */
  term: string;
}

/** A timed effect that has an icon of its own. */
export type ShownEffect = Pick<Shown, "id" | "name" | "img" | "turns" | "term"> & {
  /** For its owners alone. */ note?: string;
};

/** It can also be set by hand, as an ordinary effect, for someone who is out of the fight with Wounds left. */
export const DEAD_STATUS: Status = { id: "dead", label: "IRONTITHE.Status.dead", icon: "death-skull" };
const HIGHEST_BADGE = 9;

const badged = (icon: string, count: number) => iconPath(`${icon}-${count > HIGHEST_BADGE ? "many" : count}`);

export const turnsText = (turns: number | undefined, ticks = false): string =>
  turns ? localize(`IRONTITHE.Sheet.${ticks ? "Tick" : "Turn"}${turns === 1 ? "" : "s"}`, { turns }) : "";

const clockOf = ({ turns, ticks }: Partial<Lasting> = {}) => ({ turns, term: turnsText(turns, ticks) });

const lastingOf = (actor: Actor.Implementation) => actorModelOf(actor)?.lasting ?? [];

const sets = new Map<string, StatusSet>();

/** Call it before `init`. */
export function defineStatuses(ruleset: string, set: StatusSet): void {
  sets.set(ruleset, set);
}

const setOf = (actor: Actor.Implementation) => sets.get(actorModelOf(actor)?.ruleset ?? "");

/** The ruleset's status set that handles this status for this actor, unless it is one of Foundry's own. */
export function keeperOf(actor: Actor.Implementation, id: string): StatusSet | undefined {
  const set = setOf(actor);
  return set?.statuses.some((status) => status.id === id) ? set : undefined;
}

export const countsOf = (actor: Actor.Implementation) => setOf(actor)?.countsOf(actor) ?? {};

export function shownOn(actor: Actor.Implementation): Shown[] {
  const [counts, timers] = [countsOf(actor), lastingOf(actor)];
  return [...(setOf(actor)?.statuses ?? []), DEAD_STATUS].flatMap(({ id, label, icon }) => {
    const count = counts[id] ?? 0;
    if (count === 0) return [];
    const plain = iconPath(icon);
    const own = timers.filter(({ condition }) => condition === id);
    const clock = clockOf(own.sort((a, b) => (b.turns ?? 0) - (a.turns ?? 0))[0]);
    if (count === 1) return { id, count, name: localizeLabel(label), img: plain, plain, ...clock };
    const name = localize("IRONTITHE.Status.counted", { what: label, count });
    return { id, count, name, img: badged(icon, count), plain, ...clock };
  });
}

export const effectsShownOn = (actor: Actor.Implementation): ShownEffect[] =>
  lastingOf(actor).flatMap(({ id, label, img = iconPath("d10"), condition, note, ...left }) =>
    condition
      ? []
      : {
          id,
          name: localizeLabel(label),
          img,
          note: note && userOwns(actor) ? localizeLabel(note) : undefined,
          ...clockOf(left),
        },
  );

type Icon = Pick<Shown, "name" | "img"> & { statuses: string[] };

/** Foundry draws nothing on an icon, so the turns that are left follow it as an hourglass with a number. */
function iconsOf({ name, img, turns, term }: ShownEffect, statuses: string[]): Icon[] {
  const clock = turns ? [{ name: term, img: badged("sands-of-time", turns), statuses: [] }] : [];
  return [{ name, img, statuses }, ...clock];
}

const derived = new WeakMap<Actor.Implementation, { key: string; effects: ActiveEffect.Implementation[] }>();

/** The same list for as long as the icons are the same. */
function effectsFor(actor: Actor.Implementation, shown: Shown[]): ActiveEffect.Implementation[] {
  const timed = countsOf(actor)[DEAD_STATUS.id] ? [] : effectsShownOn(actor);
  const icons = [...shown.flatMap((one) => iconsOf(one, [one.id])), ...timed.flatMap((one) => iconsOf(one, []))];
  const key = icons.map(({ name, img }) => name + img).join();
  const known = derived.get(actor);
  if (known?.key === key) return known.effects;
  const effects = icons.map((icon) => {
    const flags = { core: { overlay: icon.statuses.includes(DEAD_STATUS.id) } };
    const data = { _id: foundry.utils.randomID(), ...icon, flags, ...alwaysShown() };
    return new ActiveEffect.implementation(data, { parent: actor });
  });
  derived.set(actor, { key, effects });
  return effects;
}

/** The icon of every status and timed effect that the actor has, whoever draws it. */
export const effectsOf = (actor: Actor.Implementation) => effectsFor(actor, shownOn(actor));

/** Foundry's list of effects to draw, with one icon for each status: a saved effect's own, unless a count must show. */
export function withStatusIcons(
  actor: Actor.Implementation,
  saved: ActiveEffect.Implementation[],
): ActiveEffect.Implementation[] {
  const shown = shownOn(actor);
  const icons = effectsFor(actor, shown);
  const spare = new Set<ActiveEffect.Implementation | undefined>();
  for (const { id, count, plain } of shown) {
    const drawn = saved.filter((effect) => effect.statuses.has(id) && showsIcon(effect));
    const kept = count === 1 ? drawn[0] : undefined;
    if (kept) spare.add(icons.find(({ statuses }) => statuses.has(id)));
    for (const effect of drawn) if (effect !== kept && effect.img === plain) spare.add(effect);
  }
  return [...saved, ...icons].filter((effect) => !spare.has(effect));
}

/**
 * Ends the effects that carry a derived status, which no change of stacks would reach. Returns whether there were any.
 */
export async function liftDerived(actor: Actor.Implementation, id: string): Promise<boolean> {
  const isDerived = setOf(actor)?.statuses.some((status) => status.id === id && status.derived);
  const carriers = isDerived ? carriersOf(actor, id) : [];
  for (const carrier of carriers) await lift(actor, liftedFrom(carrier, id));
  return carriers.length > 0;
}

/** Replaces Foundry's list, but for the statuses that its vision and movement rely on. */
export function listStatuses(): void {
  const entryOf = ({ id, label, icon }: Status) => ({ id, name: label, img: iconPath(icon) });
  const listed = [...sets.values()].flatMap(({ actorTypes, statuses }) =>
    statuses.map((status) => ({ status, actorTypes: status.derived ? [] : actorTypes })),
  );
  const ours = [...Map.groupBy(listed, ({ status }) => status.id).values()].flatMap((sharing) => {
    const actorTypes = sharing.flatMap((one) => one.actorTypes);
    return sharing
      .slice(0, 1)
      .map(({ status }) => ({ ...entryOf(status), hud: actorTypes.length > 0 && { actorTypes } }));
  });
  const entries = [entryOf(DEAD_STATUS), ...ours];
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  const kept = [...CONFIG.statusEffects].filter(
    ({ id }) => special.includes(id) && !entries.some((one) => one.id === id),
  );
  CONFIG.statusEffects = [...entries, ...kept];
}
