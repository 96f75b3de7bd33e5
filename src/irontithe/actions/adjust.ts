// Changes by hand go through the executor like any other, but post no card.
import { intend, perform } from "../../table/actions/requests.ts";
import { subjectOf } from "../../table/subjects.ts";
import type { Adjustment } from "../rules/character/adjust.ts";
import { isUnsettled } from "../rules/wounds/fallen.ts";
import type { Fighter } from "../rules/fighter.ts";
import { procedureName } from "./names.ts";

async function quietly(name: string, actor: Actor.Implementation, options: object = {}): Promise<void> {
  await perform(intend(procedureName(name), [subjectOf(actor)], [], { ...options }, "public"));
}

export const adjustActor = (actor: Actor.Implementation, adjustment: Adjustment) =>
  quietly("adjust", actor, adjustment);

export const dismissEffect = (actor: Actor.Implementation, id: string) => quietly("dismiss", actor, { id });

export async function settleActor(actor: Actor.Implementation, fighter: Fighter): Promise<void> {
  if (isUnsettled(fighter)) await quietly("settle", actor);
}
