// Awards, purchases and refunds, run by the executor. XP are taken before a rank is given, and a rank is taken before
// XP are given back. So a job that is cut short leaves at worst a rank that is paid for and not yet held, which the
// next purchase hands over at no charge.
import { narrate } from "../../table/cards/narrate.ts";
import {
  isDocumentId,
  readFlag,
  readInteger,
  readText,
  readTexts,
  reject,
  type Fields,
} from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { fillTemplate } from "../../table/html.ts";
import { localize } from "../../table/i18n.ts";
import type { Job } from "../../table/relay/jobs.ts";
import { readSubject, requireGm } from "../../table/subjects.ts";
import type { CharacterModel } from "../models/character.ts";
import { definitionsReady } from "../models/definitions.ts";
import * as rules from "../rules/character/advancement.ts";
import { catalogueCopy, isOffered, keyOf } from "./catalogue.ts";
import { characterOf, learnerOf, lessonOf, storedRankOf, writeLedger } from "./learner.ts";

export function readId(payload: Fields): string {
  const id = readText(payload, "id") ?? "";
  return isDocumentId(id) ? id : reject("id", id, "text");
}

export const characterIn = (payload: Fields, sender: User.Implementation): CharacterModel =>
  characterOf(readSubject(payload, "actor").actor, sender);

const ownedItem = ({ parent }: CharacterModel, { kind, slug }: rules.Lesson | rules.XpEntry) =>
  parent.items.find((item) => keyOf(item) === `${kind}.${slug}`);

const award: Job = async (payload, sender) => {
  requireGm(sender);
  const [id, xp, reason] = [readId(payload), readInteger(payload, "xp"), readText(payload, "reason")?.trim() ?? ""];
  if (xp === undefined || xp < 1) throw new Refusal("IRONTITHE.Advance.Refusal.NoAward");
  const party = [...new Set((readTexts(payload, "actors") ?? []).map((actor) => characterIn({ actor }, sender)))];
  if (party.length === 0) throw new Refusal("IRONTITHE.Party.Nobody");
  const owed = party.filter(({ ledger }) => ledger.every((entry) => entry.id !== id));
  await Promise.all(
    owed.map((one) => writeLedger(one, { ledger: [...one.ledger, rules.gain(id, "award", xp, reason)] })),
  );
  if (game.messages.has(id)) return;
  const names = party.map(({ parent }) => parent.name).join(", ");
  const view = { title: localize("IRONTITHE.Party.Awarded", { xp }), names, reason };
  await narrate(id, await fillTemplate("irontithe/advancement/award", view));
};

/** `rank` is the one that the buyer saw on offer, so that two requests for it buy it once. */
const buy: Job = async (payload, sender) => {
  await definitionsReady();
  const uuid = readText(payload, "item") ?? "";
  const found: unknown = await fromUuid(uuid);
  const item = found instanceof Item ? (found as Item.Implementation) : undefined;
  const character = characterIn(payload, sender);
  const offered = item && (item.parent === character.parent || isOffered(item, sender));
  const wanted = offered && lessonOf(item);
  if (!wanted) throw new Refusal("IRONTITHE.Advance.Refusal.NotOffered");
  const terms = { waived: readFlag(payload, "override"), price: readInteger(payload, "price", 0) };
  if (terms.waived === true || terms.price !== undefined) requireGm(sender);

  const before = learnerOf(character);
  const held = rules.holdingOf(before, wanted);
  if (readInteger(payload, "rank") !== (held?.rank ?? 0) + 1) return;
  const after = rules.withPurchase(before, held ?? wanted, {
    ...terms,
    id: readId(payload),
    choice: readText(payload, "choice"),
  });
  const system = storedRankOf(rules.holdingOf(after, wanted) as rules.Holding);
  const owned = ownedItem(character, wanted);
  await writeLedger(character, { ledger: after.ledger });
  if (owned) await owned.update({ system });
  else await character.parent.createEmbeddedDocuments("Item", [catalogueCopy(item, system)]);
};

const refund: Job = async (payload, sender) => {
  await definitionsReady();
  const character = characterIn(payload, sender);
  const before = learnerOf(character);
  const entry = before.ledger.find(({ id }) => id === payload.entry);
  if (!entry) return;
  const waived = readFlag(payload, "override");
  if (waived === true || !rules.isPurchase(entry)) requireGm(sender);
  const after = rules.withRefund(before, entry, waived);
  const [owned, kept] = [ownedItem(character, entry), rules.holdingOf(after, entry)];
  if (kept) await owned?.update({ system: storedRankOf(kept) });
  else await owned?.delete();
  await writeLedger(characterIn(payload, sender), { ledger: after.ledger });
};

export const ADVANCEMENT_JOBS = { award, buy, refund };
