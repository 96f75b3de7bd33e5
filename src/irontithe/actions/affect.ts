// Damage, healing or a condition that comes from nobody.
import { Refusal } from "../../table/engine/text.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import { nameOf, owns } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import type { HeldAbility } from "../rules/abilities/ability.ts";
import { resolveAbility } from "../rules/abilities/deliver.ts";
import { nobodyAgainst } from "../rules/nobody.ts";
import { readAffliction } from "./affliction.ts";
import { contextOf, fighterAction } from "./definition.ts";

export const AFFECTING = fighterAction<HeldAbility>({
  plan({ targets, options, user }) {
    const input = readAffliction(options);
    if (targets.length === 0) throw new Refusal("IRONTITHE.Refusal.NoTarget", { what: input.name });
    const foreign = targets.find(({ actor }) => !owns(user, actor));
    if (foreign) throw new Refusal("IRONTITHE.Refusal.NotYours", { name: nameOf(foreign) });
    const icon = input.damage ? "claw-slashes" : input.healing ? "potion-ball" : "magic-swirl";
    return { title: input.name, img: iconPath(icon), input };
  },
  play(run, roles, ability) {
    const { targets } = roles;
    return resolveAbility(contextOf(run, roles), { user: nobodyAgainst(firstActor(targets)), ability, targets });
  },
});
