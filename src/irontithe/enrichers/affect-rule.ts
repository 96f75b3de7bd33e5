import { Refusal } from "../../table/engine/text.ts";
import { nameOf, owns } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { defineRule, only } from "../actions/rule.ts";
import type { HeldAbility } from "../rules/abilities/ability.ts";
import type { Fighter } from "../rules/fighter.ts";
import { resolve } from "../rules/abilities/perform.ts";
import { AFFECT, readAffliction } from "./affect.ts";

/** Stands in as the source, so that nobody's own bonuses or Fortune join the roll. */
const nobody = (like: Fighter): Fighter => ({
  ...like,
  uuid: "",
  name: "",
  pools: {},
  stacks: {},
  counters: {},
  effects: [],
  skills: {},
  traits: [],
  modifiers: {},
  abilities: [],
  wielded: undefined,
  bearings: undefined,
});

export function defineAffect(): void {
  defineRule<HeldAbility>(AFFECT, {
    retargets: true,
    plan({ targets, options, user }) {
      const order = readAffliction(options);
      if (targets.length === 0) throw new Refusal("IRONTITHE.Refusal.NoTarget", { what: order.name });
      const foreign = targets.find(({ actor }) => !owns(user, actor));
      if (foreign) throw new Refusal("IRONTITHE.Refusal.NotYours", { name: nameOf(foreign) });
      const icon = order.damage ? "claw-slashes" : order.healing ? "potion-ball" : "magic-swirl";
      return { title: order.name, img: iconPath(icon), order, melee: [] };
    },
    play: (ctx, { targets }, ability) => resolve(ctx, { user: nobody(only(targets)), ability, targets }),
  });
}
