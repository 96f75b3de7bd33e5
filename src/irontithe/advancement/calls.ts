// What the windows and macros ask for.
import { type Fields, readFlag, readInteger, readText, reject } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { request } from "../../table/relay/jobs.ts";
import { subjectOf, uuidOf } from "../../table/subjects.ts";
import { findNamed } from "../../table/rulesets/items.ts";
import { actorsIn } from "../models/party.ts";
import { LEARNABLE, offerOf } from "../rules/character/advancement.ts";
import { loadCatalogue, withOwned } from "./catalogue.ts";
import { characterOf, learnerOf, lessonOf } from "./learner.ts";

/** Takes `xp` for each of `actors`, and a `reason`. */
export async function awardXp(fields: Fields): Promise<void> {
  await request("advancement.award", {
    id: foundry.utils.randomID(),
    actors: actorsIn(fields).map(({ actor }) => uuidOf(actor)),
    xp: readInteger(fields, "xp"),
    reason: readText(fields, "reason"),
  });
}

/** The item that `skill`, `mastery` or `spell` names. */
async function itemIn(fields: Fields, actor: Actor.Implementation): Promise<Item.Implementation> {
  const kind = LEARNABLE.find((one) => fields[one] !== undefined) ?? reject("skill", undefined, "name");
  if (fields[kind] instanceof Item) return fields[kind];
  const what = readText(fields, kind) ?? "";
  const items = withOwned(await loadCatalogue(game.user, [kind]), actor).values();
  const item = findNamed(items, what, kind);
  if (!item) throw new Refusal("IRONTITHE.Refusal.UnknownItem", { what });
  return item;
}

/** Takes `actor`, a `skill`, `mastery` or `spell`, and any `choice`. A GM may add `price` and `override`. */
export async function buy(fields: Fields): Promise<void> {
  const { actor } = subjectOf(fields.actor);
  const item = await itemIn(fields, actor);
  const lesson = lessonOf(item);
  if (!lesson) throw new Refusal("IRONTITHE.Advance.Refusal.NotOffered");
  await request("advancement.buy", {
    id: foundry.utils.randomID(),
    actor: uuidOf(actor),
    item: uuidOf(item),
    rank: readInteger(fields, "rank") ?? offerOf(learnerOf(characterOf(actor)), lesson).rank,
    choice: readText(fields, "choice"),
    price: readInteger(fields, "price", 0),
    override: readFlag(fields, "override"),
  });
}

async function entryIn(fields: Fields, actor: Actor.Implementation): Promise<string> {
  const item = await itemIn(fields, actor);
  const [learner, lesson] = [learnerOf(characterOf(actor)), lessonOf(item)];
  const { kind, slug } = lesson ?? {};
  const entry = learner.ledger.findLast((one) => one.kind === kind && one.slug === slug);
  if (!entry) throw new Refusal("IRONTITHE.Advance.Refusal.NotBought", { name: actor.name, what: item.name });
  return entry.id;
}

/** Takes `actor`, and the id of an `entry` of the ledger or else the `skill`, `mastery` or `spell` last bought. */
export async function refund(fields: Fields): Promise<void> {
  const { actor } = subjectOf(fields.actor);
  const given = readText(fields, "entry");
  if (given !== undefined && characterOf(actor).ledger.every(({ id }) => id !== given))
    throw new Refusal("IRONTITHE.Advance.Refusal.NoEntry", { name: actor.name });
  await request("advancement.refund", {
    actor: uuidOf(actor),
    entry: given ?? (await entryIn(fields, actor)),
    override: readFlag(fields, "override"),
  });
}
