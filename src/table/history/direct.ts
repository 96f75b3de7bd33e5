// Changes that no rule makes: a module's or a macro's own update of an actor.
import { actorModelOf } from "../actor-model.ts";
import { isFields, readText } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { warnIfRefused } from "../i18n.ts";
import { defineJob, request } from "../relay/jobs.ts";
import { actorAt, isActor, owns } from "../subjects.ts";

async function planCatchUp(actor: Actor.Implementation) {
  const accounts = await (await import("./accounts.ts")).Accounts.load([actor]);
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

/** An Active Effect that has just been made or switched on may bring a condition. */
function enterEffect({ target, statuses, active }: ActiveEffect.Implementation, userId: string): void {
  const isInWorld = isActor(target) && !target.pack && actorModelOf(target)?.prepared;
  if (userId === game.user.id && isInWorld && active && statuses.size > 0)
    void warnIfRefused(() => enterUpdate(target));
}

export function defineHistoryJobs(): void {
  Hooks.on("createActiveEffect", (effect, _options, userId) => enterEffect(effect, userId));
  Hooks.on("updateActiveEffect", (effect, _changed, _options, userId) => enterEffect(effect, userId));
  defineJob("enterUpdate", async (payload, sender) => {
    const actor = actorAt(readText(payload, "actor") ?? "");
    if (!owns(sender, actor)) throw new Refusal("IRONTITHE.Refusal.NotYours", { name: "" });
    if (actor?.isOwner) await (await planCatchUp(actor))?.();
  });
}
