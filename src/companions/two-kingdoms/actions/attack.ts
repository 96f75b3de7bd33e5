// An attack, with a weapon or unarmed.
import { localizeLabel } from "../../../table/i18n.ts";
import { defineAction } from "../../../table/rulesets/action.ts";
import { attack, type AttackOptions } from "../rules/attack.ts";
import type { Hero, Weapon } from "../rules/hero.ts";
import { toAttack } from "../rules/requirements.ts";
import { control, painControls, readToss, oddsOf } from "./options.ts";
import { armOf, heldBy } from "./grapple.ts";

export const ATTACK = defineAction<Hero, AttackOptions & { weapon: Weapon }>({
  plan({ actor, targets, options }) {
    const { weapon, img } = armOf(actor, options);
    return {
      title: localizeLabel(weapon.name),
      img,
      item: weapon.id,
      wantsTarget: targets.length === 0,
      bystanders: heldBy(targets),
      input: { ...readToss(options), weapon },
    };
  },
  requires: ({ actor, targets }, input) => toAttack(actor, targets, input.weapon, input),
  play: (run, { actor, targets, ...scene }, input) => attack({ run, ...scene }, actor, targets, input.weapon, input),
  controls: (actor) => [control("extraDamage", "number"), ...painControls(actor)],
  odds: oddsOf("hit"),
});
