import { type Fields, readFlag, readText, readTexts } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import type { Subject } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { feetApart } from "../../table/tokens/distance.ts";
import type { FighterModel } from "../models/fighter-model.ts";
import { WeaponModel } from "../models/items/weapon.ts";
import { attack, type AttackOrder, attackTogether } from "../rules/combat/attack.ts";
import { isEmptyHanded, isHeld, type Weapon } from "../rules/combat/weapons.ts";
import { modelOf } from "./enlist.ts";
import { findWeapon } from "./lookup.ts";
import { defineRule, only, readRollOptions } from "./rule.ts";

export const weaponImage = (model: FighterModel, { id, ability }: Weapon): string =>
  ability?.img ?? model.parent.items.get(id)?.img ?? iconPath("fist");

const abilitiesOf = ({ ability, extras = [] }: Weapon) => [...(ability ? [ability] : []), ...extras];

/** The other weapon in hand, which may be a second of the same. */
function pairedWith(model: FighterModel, { id }: Weapon): Weapon | undefined {
  const held = model
    .owned(WeaponModel)
    .filter(({ equipped, parent, quantity }) => equipped && (parent.id !== id || quantity > 1));
  return held.find(({ twoHanded }) => !twoHanded)?.weapon;
}

function readOrder(model: FighterModel, weapon: Weapon, options: Fields): AttackOrder {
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

interface Blow {
  actor: number;
  target: number;
  order: AttackOrder;
}

/** Each attacker takes the nearest target, and its first weapon that reaches. Without a map they share the targets out. */
function assign(attacker: Subject, place: number, targets: Subject[], options: Fields): Blow {
  const model = modelOf(attacker);
  const distances = targets.map(({ token }) => feetApart(attacker.token, token));
  const feet = Math.min(...distances.map((distance) => distance ?? Infinity));
  const target = Number.isFinite(feet) ? distances.indexOf(feet) : place % targets.length;
  const named = readTexts(options, "weapons")?.[place];
  const { weapons, fighter } = model;
  const unlimited = weapons.filter((one) => !one.ability?.uses && !(isEmptyHanded(fighter) && isHeld(one)));
  const weapon = named ? findWeapon(model, named) : (unlimited.find(({ range }) => range >= feet) ?? only(unlimited));
  return { actor: place, target, order: { ...readRollOptions(options), weapon } };
}

export function defineAttacks(): void {
  // Options: `weapon`, `ambush`, `backstab`, `offHand`, `disarm`.
  defineRule<AttackOrder>("attack", {
    retargets: true,
    plan({ actors, targets, options }) {
      const model = modelOf(only(actors));
      const weapon = findWeapon(model, readText(options, "weapon") ?? "");
      const order = readOrder(model, weapon, options);
      return {
        title: weapon.name,
        item: model.granted.find(({ ability }) => ability.id === weapon.ability?.id)?.item.id ?? weapon.id,
        img: weaponImage(model, weapon),
        wantsTarget: targets.length === 0,
        abilities: abilitiesOf(weapon),
        order,
      };
    },
    play: (ctx, { actors, targets }, order) => attack(ctx, only(actors), targets, order),
  });

  // Options: `weapons`, one for each attacker or blank for the best; `repeat`, to go on while AP last.
  defineRule<{ blows: Blow[]; repeat?: boolean }>("groupAttack", {
    plan({ actors, targets, options }) {
      if (targets.length === 0) throw new Refusal("IRONTITHE.Refusal.TargetFirst");
      const blows = actors.map((actor, place) => assign(actor, place, targets, options));
      return {
        title: "IRONTITHE.Roll.groupAttack",
        img: iconPath("crossed-swords"),
        abilities: blows.flatMap(({ order }) => abilitiesOf(order.weapon)),
        melee: blows.map(({ actor, target }): [Subject, Subject] => [
          only(actors.slice(actor)),
          only(targets.slice(target)),
        ]),
        order: { blows, repeat: readFlag(options, "repeat") },
      };
    },
    play(ctx, { actors, targets }, { blows, repeat }) {
      const assaults = blows.map(({ actor, target, order }) => ({
        by: only(actors.slice(actor)),
        target: only(targets.slice(target)),
        order,
      }));
      return attackTogether(ctx, assaults, repeat);
    },
  });
}
