// The executor's job that writes a draft. It brings the actor into line with the draft, so running it again does no harm.
import { readFields, readFlag } from "../../../table/engine/input.ts";
import { isSameJson } from "../../../table/engine/json.ts";
import { Refusal } from "../../../table/engine/text.ts";
import type { Job } from "../../../table/relay/jobs.ts";
import { quantityOf } from "../../actions/loot.ts";
import { ARCHETYPES } from "../../advancement/archetypes.ts";
import { loadCatalogue, withOwned } from "../../advancement/catalogue.ts";
import { characterIn, readId } from "../../advancement/jobs.ts";
import { holdingIn, storedRankOf, writeLedger } from "../../advancement/learner.ts";
import { archetypeIn } from "../../advancement/path.ts";
import { isEquipped } from "../../models/items/equipped.ts";
import { KINDS, readDraft } from "./draft.ts";
import { outfit } from "./outfit.ts";
import { artOf } from "./ready-made.ts";
import { lossesOf, review } from "./review.ts";

/** All that the builder changes on an item that stays. */
function stateOf(item: Item.Implementation): object {
  const holding = holdingIn(item);
  const state = holding ? storedRankOf(holding) : { equipped: isEquipped(item), quantity: quantityOf(item) };
  return Object.fromEntries(Object.entries(state).filter(([, value]) => value !== undefined));
}

/** A character takes its archetype's portrait and token, unless someone has chosen others. */
async function applyArchetypeArt(actor: Actor.Implementation, key: string): Promise<void> {
  const stock = [{ icon: "visored-helm" }, ...Object.values(ARCHETYPES)].map(artOf);
  const isWorn = ({ img, prototypeToken }: ReturnType<typeof artOf>) =>
    img === actor.img && prototypeToken.texture.src === actor.prototypeToken.texture.src;
  const art = ARCHETYPES[key] && artOf(ARCHETYPES[key]);
  if (art && !isWorn(art) && stock.some(isWorn)) await actor.update(art);
}

export const finish: Job = async (payload, sender) => {
  const catalogue = await loadCatalogue(sender, KINDS);
  const [id, character] = [readId(payload), characterIn(payload, sender)];
  const { parent: actor, kit: former } = character;
  const begun = character.ledger[0]?.id === id;
  const reviewed = review(readDraft(readFields(payload, "draft")), character, withOwned(catalogue, actor), begun);
  const {
    problems: [problem],
    learner,
    coin,
  } = reviewed;
  if (problem) throw new Refusal(problem.key, problem.slots);
  const agreed = readFlag(payload, "confirmed") === true || begun;
  if (!agreed && lossesOf(character, reviewed).length > 0)
    throw new Refusal("IRONTITHE.Builder.Changed", { name: actor.name });

  const { actor: built, kit } = outfit(character, reviewed);
  const gone = actor.items.contents.flatMap(({ id }) => (id && !built.items.has(id) ? id : []));
  const added = built.items.filter((item) => !actor.items.has(item.id ?? "")).map((item) => item.toObject());
  const changed = built.items.contents.flatMap((item) => {
    const [held, system] = [actor.items.get(item.id ?? ""), stateOf(item)];
    return held && !isSameJson(stateOf(held), system) ? { _id: item.id, system } : [];
  });
  const system = {
    characteristics: learner.base,
    coin,
    kit: { items: [...former.items.filter((one) => actor.items.has(one)), ...kit] },
    ledger: learner.ledger.map((entry) => (entry.id ? entry : { ...entry, id: foundry.utils.randomID() })),
  };
  const standing = [character.characteristics, character.coin, character.ledger];
  const isSame = isSameJson(standing, [learner.base, coin, system.ledger]);
  if (isSame && gone.length + added.length + changed.length === 0) return;
  // The first line takes the job's id, which tells a second run that all has been paid for.
  await writeLedger(character, {
    ...system,
    ledger: system.ledger.map((entry, at) => (at ? entry : { ...entry, id })),
  });
  if (gone.length > 0) await actor.deleteEmbeddedDocuments("Item", gone);
  if (changed.length > 0) await actor.updateEmbeddedDocuments("Item", changed as Item.UpdateData[]);
  if (added.length > 0) await actor.createEmbeddedDocuments("Item", added as Item.CreateData[], { keepId: true });
  await applyArchetypeArt(actor, archetypeIn(system.ledger));
};
