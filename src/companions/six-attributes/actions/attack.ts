// An attack, with a weapon or unarmed.
import { type Fields, normaliseName, readText } from "../../../table/engine/input.ts";
import { requireSystem } from "../../../table/narrow.ts";
import { defineAction } from "../../../table/rulesets/action.ts";
import { requireItem } from "../../../table/rulesets/items.ts";
import { attackOdds, oddsRows } from "../../../table/rulesets/odds.ts";
import { requireGm, type Subject } from "../../../table/subjects.ts";
import { iconPath } from "../../../table/system.ts";
import { SixWeaponModel } from "../models.ts";
import type { Character } from "../rules/abilities.ts";
import { attack, type Strike } from "../rules/attack.ts";
import { pipsOf } from "../rules/codes.ts";
import { DEFENCES, LABELS } from "../rules/terms.ts";
import { actionRequirements } from "../rules/turn.ts";
import { actionsControl, attemptIn, control, DIFFICULTY, skillNamed } from "./options.ts";

/** Nothing, when unarmed. */
function weaponIn({ actor }: Subject, options: Fields): SixWeaponModel | undefined {
  const named = readText(options, "weapon") ?? readText(options, "what") ?? "unarmed";
  return normaliseName(named) === "unarmed"
    ? undefined
    : requireSystem(requireItem(actor, "sixWeapon", named), SixWeaponModel);
}

export const ATTACK = defineAction<Character, Strike>({
  odds: (preview) => oddsRows(preview, attackOdds("health", /:damage$/)),
  controls: (actor, options) => [
    ...(game.user.isGM
      ? [
          control("defence", "choice", {
            choices: DEFENCES.map((id) => ({ id, label: `${LABELS}.Ability.${id}` })),
            initial: weaponIn(actor, options)?.defence ?? "agility",
            applies: (targets) => targets.length > 0,
          }),
        ]
      : []),
    { ...DIFFICULTY, applies: (targets) => targets.length === 0 },
    ...actionsControl(actor),
  ],
  plan({ actor, targets, options, user }) {
    const model = weaponIn(actor, options);
    const [item, usual] = [model?.parent, model?.defence ?? "agility"];
    const defence = readText(options, "defence") ?? usual;
    if (normaliseName(defence) !== usual) requireGm(user);
    const weapon = item && { label: item.name, pips: pipsOf(model?.damage ?? "") ?? 0 };
    const input = {
      ...attemptIn(options),
      weapon,
      defence,
      ability: skillNamed(actor, model?.ability ?? "unarmed").key,
    };
    const wantsTarget = targets.length === 0 && input.difficulty === undefined;
    return {
      input,
      wantsTarget,
      title: item?.name ?? `${LABELS}.Ability.unarmed`,
      item: item?.id,
      img: item?.img ?? iconPath("punch"),
    };
  },
  requires: ({ actor, targets }) => [
    targets.length > 1 && { kind: "targets", key: `${LABELS}.Refusal.OneTarget`, firm: true },
    ...actionRequirements(actor),
  ],
  play: (run, { actor, targets: [target] }, input) => attack(run, actor, target, input),
});
