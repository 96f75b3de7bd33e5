import { Preview } from "../../../table/engine/simulation.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { modelOf } from "../../actions/enlist.ts";
import { memberships } from "../../models/membership.ts";
import { house } from "../../house.ts";
import type { FighterModel } from "../../models/fighter-model.ts";
import type { Context } from "../../rules/context.ts";
import type { Fighter } from "../../rules/fighter.ts";
import { newContext } from "../../rules/new-context.ts";

/** What every view of one redraw reads. */
export interface Scope {
  sheet: TableActorSheet;
  actor: Actor.Implementation;
  model: FighterModel;
  fighter: Fighter;
  /** For asking the rules what they would do. Nothing that is done in it is kept. */
  ctx: Context;
}

export const modelFor = (actor: Actor.Implementation): FighterModel => modelOf({ actor, token: actor.token });

export function scopeOf(sheet: TableActorSheet): Scope {
  const { actor } = sheet;
  const model = modelFor(actor);
  const member = memberships().get(actor);
  const fighter = { ...model.fighter, fighting: member !== undefined, active: member?.active ?? false };
  return {
    sheet,
    actor,
    model,
    fighter,
    ctx: newContext({ run: new Preview(), participants: [], house: house(), skills: {}, round: 0 }),
  };
}
