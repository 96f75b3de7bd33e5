// An attack with a weapon, a natural attack or a fist.
import type { Control } from "../../table/dialog/form.ts";
import { type Fields, readFlag, readText } from "../../table/engine/input.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import type { Subject } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import type { FighterModel } from "../models/fighter-model.ts";
import { WeaponModel } from "../models/items/weapon.ts";
import { fighterOddsRows } from "../odds/rows.ts";
import { type AttackInput, attackRequirements } from "../rules/combat/approach.ts";
import { playAttack } from "../rules/combat/attack.ts";
import { canPair, type Weapon } from "../rules/combat/weapons.ts";
import { futileBlow } from "../rules/futility.ts";
import type { Reach } from "./areas.ts";
import { areaOf, dialogLabel } from "./controls.ts";
import { facing, fighterAction, ruleOf } from "./definition.ts";
import { modelOf } from "./enlist.ts";
import { nameIn, passedOn, readRollOptions, targetsIn } from "./fields.ts";
import { discreetName, findWeapon } from "./lookup.ts";
import { siteIn } from "./sites.ts";

export const weaponImage = (model: FighterModel, { id, ability }: Weapon): string =>
  ability?.img ?? model.parent.items.get(id)?.img ?? iconPath("fist");

export const abilitiesOf = ({ ability, extras = [] }: Weapon) => [...(ability ? [ability] : []), ...extras];

/** The other weapon in hand, which may be a second of the same. */
function pairedWith({ inHand }: FighterModel, { id }: Weapon): Weapon | undefined {
  const held = inHand.filter((one) => one instanceof WeaponModel);
  if (!held.some(({ parent }) => parent.id === id)) return undefined;
  return held.find(({ parent, quantity }) => parent.id !== id || (quantity > 1 && inHand.length === 1))?.weapon;
}

function readInput(model: FighterModel, weapon: Weapon, options: Fields): AttackInput {
  const [ambush, backstab, offHand, disarm] = ["ambush", "backstab", "offHand", "disarm"].map((key) =>
    readFlag(options, key),
  );
  return {
    ...readRollOptions(options),
    weapon,
    ambush,
    backstab,
    offHand,
    disarm,
    mainHand: offHand ? pairedWith(model, weapon) : undefined,
  };
}

function hasPartner(model: FighterModel, weapon: Weapon): boolean {
  const main = pairedWith(model, weapon);
  return main !== undefined && canPair(main, weapon);
}

function attackControls(model: FighterModel, weapon: Weapon): Control[] {
  const flag = (name: string, label: string, applies?: Control["applies"], hint = label): Control => ({
    name,
    label: dialogLabel(label),
    hint: dialogLabel(`${hint}Hint`),
    kind: "flag",
    applies,
  });
  const aimed = (targets: readonly Subject[]) => targets.length > 0;
  const unarmed = weapon.category === "unarmed";
  return [
    flag("ambush", "Ambush", aimed),
    !weapon.ranged && flag("backstab", "Backstab", aimed),
    (unarmed || hasPartner(model, weapon)) &&
      flag("offHand", unarmed ? "ExtraUnarmed" : "OffHand", undefined, "OffHand"),
    !weapon.area && flag("disarm", "Disarm", aimed),
  ].filter((control) => control !== false);
}

const weaponIn = (actor: Subject, options: Fields) => findWeapon(modelOf(actor), readText(options, "weapon") ?? "");

const reachOf = ({ ability, area, range }: Weapon): Reach => ability ?? { target: "chosen", area, range };

export const ATTACK = fighterAction<AttackInput>({
  namedBy: "weapon",
  inMacro: discreetName,
  read(fields, actors) {
    const actor = firstActor(actors);
    const weapon = findWeapon(modelOf(actor), nameIn(fields, "weapon", actor));
    const targets = targetsIn(fields, actor, reachOf(weapon));
    const options = passedOn(fields, actors, ["ambush", "backstab", "offHand", "disarm"]);
    return { targets, options: { ...options, ...siteIn(fields, actor, reachOf(weapon)), weapon: weapon.id } };
  },
  plan({ actor, targets, options }) {
    const model = modelOf(actor);
    const weapon = weaponIn(actor, options);
    const input = readInput(model, weapon, options);
    return {
      title: weapon.name,
      item: model.granted.find(({ ability }) => ability.id === weapon.ability?.id)?.item.id ?? weapon.id,
      img: weaponImage(model, weapon),
      wantsTarget: targets.length === 0,
      melee: facing(actor, targets),
      abilities: abilitiesOf(weapon),
      input,
    };
  },
  ...ruleOf(attackRequirements, playAttack),
  futile: ({ targets }) => futileBlow(targets),
  controls: (actor, options) => attackControls(modelOf(actor), weaponIn(actor, options)),
  dialog(actor, options, given) {
    const weapon = weaponIn(actor, options);
    return { title: weapon.name, ...areaOf(actor, reachOf(weapon), given) };
  },
  odds: (preview) => fighterOddsRows("attack", preview, false),
});
