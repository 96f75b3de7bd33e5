// Changes that no rule makes: a module's or a macro's own update of an actor, and a gift.
import { actorModelOf } from "../actor-model.ts";
import { thingKey } from "../engine/fold.ts";
import { isFields, readText } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { defineJob, request } from "../relay/jobs.ts";
import { actorAt, owns } from "../subjects.ts";
import { loadAccounts } from "./posting.ts";
import { receiptOn } from "./receipts.ts";
import { storedHistory } from "./store.ts";

async function planCatchUp(actor: Actor.Implementation) {
  const accounts = await loadAccounts([actor]);
  accounts.of(actor)?.dateDifferences();
  return accounts.plan("");
}

/** Whether an update of `system` changes anything that the actor's history follows. */
export function touchesState(actor: Actor.Implementation, system: unknown): boolean {
  const model = actorModelOf(actor);
  if (!model?.prepared || !isFields(system)) return false;
  return ["stacks", "counters", "effects", ...Object.keys(model.state().pools)].some((key) => key in system);
}

/** After an update that was not ours: has the executor enter it in the history, and see to what follows from it. */
export async function enterUpdate(actor: Actor.Implementation): Promise<void> {
  if (await planCatchUp(actor)) await request("enterUpdate", { actor: actor.uuid });
}

export function defineHistoryJobs(): void {
  defineJob("enterUpdate", async (payload, sender) => {
    const actor = actorAt(readText(payload, "actor") ?? "");
    if (!owns(sender, actor)) throw new Refusal("IRONTITHE.Refusal.NotYours", { name: "" });
    if (actor?.isOwner) await (await planCatchUp(actor))?.();
  });
}

/**
 * Enters a change to an item's quantity that the caller is about to write, so that an Undo adds to what is then left.
 * An item that no card has touched needs no entry. With the same id it happens only once.
 */
export async function enterTransfer(id: string, item: Item.Implementation, delta: number): Promise<void> {
  const { actor } = item;
  const change = { group: "stock", key: item.id ?? "", delta } as const;
  if (!actor || receiptOn(actor, id) || !(thingKey(change) in (storedHistory(actor)?.checkpoint.things ?? {}))) return;
  const accounts = await loadAccounts([actor]);
  const account = accounts.of(actor);
  account?.post({ id, quiet: true }, [change], actor.name);
  account?.leaveToCaller(thingKey(change), item);
  await accounts.plan(id)?.();
}
