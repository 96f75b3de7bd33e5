// Buying ranks, and selling them back.
import { packItems } from "../../table/packs.ts";
import { copyItem } from "../../table/rulesets/items.ts";
import { type Fields, normaliseName, readFlag, readText, reject } from "../../table/engine/input.ts";
import { Refusal, type Text } from "../../table/engine/text.ts";
import { listOf, localize } from "../../table/i18n.ts";
import { signed } from "../../table/parts.ts";
import { write } from "../../table/sheets/controls.ts";
import { isItem, requireGm, requireOwner, subjectOf } from "../../table/subjects.ts";
import type { EnhancedModel } from "./actor.ts";
import { EntryModel } from "./items.ts";
import { appraise, parseNeed, priceOf, ranksOf, type Threshold } from "./rules/buying.ts";
import { refuse } from "./rules/context.ts";
import type { Fighter } from "./rules/fighter.ts";
import { rankIn, totalOf } from "./rules/powers.ts";
import { term } from "./rules/terms.ts";
import { entryOf, familiarsOf, fighterFor, modelOf, slugOf, titleOf } from "./traits.ts";

export const ENTRY = "enhancementsEntry";

let shipped: Promise<Item.Implementation[]> | undefined;

/** The compendium's entries, and those of the world that this user can see. */
export async function catalogue(): Promise<EntryModel[]> {
  shipped ??= packItems("enhancements");
  const entriesIn = (items: Item.Implementation[]) => items.filter(({ type }) => type === ENTRY).map(entryOf);
  const entries = new Map(entriesIn(await shipped).map((entry) => [slugOf(entry), entry]));
  for (const entry of entriesIn(game.items.filter(({ visible }) => visible))) {
    const { parent: item } = entry;
    // A copy replaces its original, unless it has been renamed. Then it goes by its name, and is offered beside it.
    const isRenamed = item.name !== (entries.get(slugOf(entry))?.parent.name ?? item.name);
    const offered = isRenamed ? entryOf(item.clone({ system: { slug: "" } }, { keepId: true })) : entry;
    entries.set(slugOf(offered), offered);
  }
  return [...entries.values()];
}

/** A familiar spends its master's AP. */
export function pointsOf(actor: Actor.Implementation): { earned: number; spent: number; left: number } {
  const payer = modelOf(actor).keeper ?? modelOf(actor);
  const spentBy = (model: EnhancedModel) =>
    model.owned(EntryModel).reduce((sum, entry) => sum + priceOf(ranksOf(entry), entry.rank), model.apElsewhere);
  const spent = [payer, ...familiarsOf(payer.parent).map(modelOf)].reduce((sum, model) => sum + spentBy(model), 0);
  return { earned: payer.ap, spent, left: payer.ap - spent };
}

export function needText(need: string, entries: readonly EntryModel[]): string {
  const nameOf = (name: string) =>
    game.i18n.has(term(name))
      ? localize(term(name))
      : (entries.find((entry) => slugOf(entry) === name)?.parent.name ?? name);
  const one = ({ names, least }: Threshold) =>
    localize("IRONTITHE.Enhancements.Sheet.need", {
      what: names.map(nameOf).join(" + "),
      least: least < 0 ? signed(least) : least,
    });
  const options = parseNeed(need).map(one);
  return options.length > 0 ? listOf(options, "disjunction") : need;
}

export interface Buyer {
  who: Fighter;
  left: number;
  master?: Fighter;
  entries: readonly EntryModel[];
}

export async function buyerOf(actor: Actor.Implementation): Promise<Buyer> {
  const [entries, { keeper }] = [await catalogue(), modelOf(actor)];
  return { who: fighterFor(actor), left: pointsOf(actor).left, master: keeper && fighterFor(keeper.parent), entries };
}

/** Why this rank, counted from 1, cannot be bought. */
export function obstacle({ who, left, master, entries }: Buyer, entry: EntryModel, rank: number): Text | undefined {
  const next = ranksOf(entry)[rank - 1];
  const because = (why: string, more = {}) => ({
    key: `IRONTITHE.Enhancements.Refusal.${why}`,
    slots: { name: who.name, what: entry.parent.name, rank, ...more },
  });
  if (!next) return because("topRank");
  const slug = slugOf(entry);
  if (master && (totalOf(master, "tutor") === 0 || slug === "summon-familiar" || rank > rankIn(master, slug) + 1))
    return because("familiar");
  const { unmet } = appraise(who, next);
  if (unmet.length > 0) return because("unmet", { needs: unmet.map((need) => needText(need, entries)).join("; ") });
  return next.cost > left ? because("noAp", { cost: next.cost, left }) : undefined;
}

const isCalled = (entry: EntryModel, wanted: string) =>
  [entry.parent.id ?? "", slugOf(entry), entry.parent.name].some((one) => normaliseName(one) === normaliseName(wanted));

function shopper(fields: Fields): EnhancedModel {
  const model = modelOf(subjectOf(fields.actor).actor);
  requireOwner(model.parent);
  return model;
}

async function asOffered(item: Item.Implementation): Promise<EntryModel> {
  const listed = item.parent ? undefined : (await catalogue()).find(({ parent }) => parent.uuid === item.uuid);
  return listed ?? entryOf(item);
}

/** The copy that the actor holds of what the fields name, or else the entry to copy. */
async function lookUp(
  model: EnhancedModel,
  fields: Fields,
): Promise<{ entry: EntryModel; held: boolean; subject: string }> {
  const [owned, subject] = [model.owned(EntryModel), readText(fields, "subject")?.trim() ?? ""];
  const given = isItem(fields.entry) && fields.entry.type === ENTRY ? await asOffered(fields.entry) : undefined;
  if (given && owned.includes(given)) return { entry: given, held: true, subject: given.subject };
  const wanted = given ? slugOf(given) : (readText(fields, "entry") ?? reject("entry", undefined, "name"));
  // A copy that has no subject yet is not the one meant by taking the entry again.
  const isMeant = (one: EntryModel) =>
    !one.repeat || (normaliseName(one.subject) === normaliseName(subject) && !(given && !subject));
  const held = owned.find((one) => isCalled(one, wanted) && isMeant(one));
  const entry = held ?? given ?? (await catalogue()).find((one) => isCalled(one, wanted));
  if (!entry) throw new Refusal("IRONTITHE.Refusal.UnknownItem", { what: wanted });
  return { entry, held: held !== undefined, subject };
}

/** `confirm` is asked about the prerequisites that cannot be worked out, unless the fields vouch for them. */
export async function buy(
  fields: Fields,
  confirm?: (needs: string) => Promise<unknown>,
): Promise<Item.Implementation | undefined> {
  const model = shopper(fields);
  const { parent: actor } = model;
  const override = readFlag(fields, "override");
  if (override) requireGm(game.user);
  const { entry, held, subject } = await lookUp(model, fields);
  const rank = held ? entry.rank + 1 : 1;
  const next = ranksOf(entry)[rank - 1];
  const why = obstacle(await buyerOf(actor), entry, rank);
  if (why && !(override && next)) throw new Refusal(why.key, why.slots);
  const { parent: item } = entry;
  if (entry.repeat && !held && !subject && !confirm)
    refuse("needsSubject", { what: item.name, subject: term(entry.repeat) });
  const needs = next ? appraise(fighterFor(actor), next).byHand.join("; ") : "";
  if (needs && !override && !readFlag(fields, "confirmed")) {
    if (!confirm) refuse("unconfirmed", { what: item.name, needs });
    if (!(await confirm(needs))) return undefined;
  }
  if (held) return write(item, { "system.rank": rank }).then(() => item);
  return copyItem(actor, item, { rank, subject: entry.repeat && subject });
}

/** Takes back the last rank, unless another that is held rests on it. */
export async function refund(fields: Fields): Promise<void> {
  const model = shopper(fields);
  const { entry, held } = await lookUp(model, fields);
  const { parent: item, rank } = entry;
  if (!held) refuse("notHeldEntry", { name: model.parent.name, what: item.name });
  const before = fighterFor(model.parent);
  const after = {
    ...before,
    powers: before.powers.map((power) => (power.id === item.id ? { ...power, rank: rank - 1 } : power)),
  };
  const rests = (other: EntryModel) =>
    ranksOf(other)
      .slice(0, other.rank)
      .some((one) => appraise(after, one).unmet.length > appraise(before, one).unmet.length);
  const dependant = model.owned(EntryModel).find(rests);
  if (dependant) refuse("needed", { what: item.name, other: titleOf(dependant) });
  await (rank > 1 ? write(item, { "system.rank": rank - 1 }) : item.delete());
}
