// The executor's job that writes a draft. It brings the actor into line with the draft, so running it again does no harm.
import { readFields, readFlag } from "../../../table/engine/input.ts";
import { Refusal } from "../../../table/engine/text.ts";
import type { Job } from "../../../table/relay/jobs.ts";
import { rounded } from "../../../table/sheets/numbers.ts";
import { loadCatalogue, withOwned } from "../../advancement/catalogue.ts";
import { characterIn, readId } from "../../advancement/jobs.ts";
import { holdingIn, standingOf, writeLedger } from "../../advancement/learner.ts";
import { isEquipped } from "../../models/items/equipped.ts";
import { KINDS, readDraft } from "./draft.ts";
import { outfit } from "./outfit.ts";
import { isOutfitted, lossesOf, purchasesOf, review } from "./review.ts";

/** All that the builder changes on an item that stays. */
function stateOf(item: Item.Implementation): object {
  const holding = holdingIn(item);
  return holding ? standingOf(holding) : isEquipped(item) === undefined ? {} : { equipped: isEquipped(item) };
}

export const finish: Job = async (payload, sender) => {
  const catalogue = await loadCatalogue(sender, KINDS);
  const [id, character] = [readId(payload), characterIn(payload, sender)];
  const { parent: actor, kit: former, coin } = character;
  const begun = character.ledger[0]?.id === id;
  const reviewed = review(readDraft(readFields(payload, "draft")), character, withOwned(catalogue, actor), begun);
  const {
    problems: [problem],
    learner,
    budgets,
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
    return held && JSON.stringify(stateOf(held)) !== JSON.stringify(system) ? { _id: item.id, system } : [];
  });
  const system = {
    characteristics: learner.base,
    coin: rounded((isOutfitted(character) ? 0 : coin) + budgets.coin.left),
    // The old gear stays listed, so that it is still removed if the job is cut short after this write.
    kit: { items: [...former.items.filter((one) => actor.items.has(one)), ...kit] },
    ledger: [
      ...learner.ledger.map((entry) => (entry.kind === "start" ? { ...entry, id } : entry)),
      ...purchasesOf(learner, () => foundry.utils.randomID()),
    ],
  };
  await writeLedger(character, system);
  if (gone.length > 0) await actor.deleteEmbeddedDocuments("Item", gone);
  if (changed.length > 0) await actor.updateEmbeddedDocuments("Item", changed as Item.UpdateData[]);
  await actor.createEmbeddedDocuments("Item", added as Item.CreateData[], { keepId: true });
};
