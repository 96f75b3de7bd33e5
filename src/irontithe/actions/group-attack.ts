// Several attackers on one card. Each passes the gate alone, and one who may not attack is passed over.
import type { Control } from "../../table/dialog/form.ts";
import { type Fields, isFields, readFlag, readTexts } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import { nameOf, type Subject, subjectsIn } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { feetApart } from "../../table/map/bodies.ts";
import type { AttackInput } from "../rules/combat/approach.ts";
import { attackTogether, togetherRequirements } from "../rules/combat/attack.ts";
import { isHeld } from "../rules/combat/weapons.ts";
import { isEmptyHanded } from "../rules/combat/wielding.ts";
import { abilitiesOf } from "./attack.ts";
import { blankChoice, dialogLabel, weaponChoice } from "./controls.ts";
import { contextOf, fighterAction } from "./definition.ts";
import { modelOf } from "./enlist.ts";
import { passedOn, readRollOptions } from "./fields.ts";
import { findWeapon } from "./lookup.ts";
import { Preview } from "../../table/engine/simulation.ts";
import type { Roles } from "../../table/engine/encounter.ts";
import type { Fighter } from "../rules/fighter.ts";

const TITLE = "IRONTITHE.Roll.groupAttack";

interface Blow {
  actor: number;
  target: number;
  input: AttackInput;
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
  const weapon = named
    ? findWeapon(model, named)
    : (unlimited.find(({ range }) => range >= feet) ?? firstActor(unlimited));
  return { actor: place, target, input: { ...readRollOptions(options), weapon } };
}

const plannedIn = ({ actors = [], targets }: Roles<Fighter>, blows: readonly Blow[]) =>
  blows.map(({ actor, target, input }) => ({
    by: firstActor(actors.slice(actor)),
    target: firstActor(targets.slice(target)),
    input,
  }));

function groupControls(attackers: readonly Subject[]): Control[] {
  const weapons = attackers.map((attacker, place): Control => ({
    name: `weapons.${place}`,
    label: nameOf(attacker),
    kind: "choice",
    choices: [blankChoice("BestWeapon"), ...modelOf(attacker).weapons.map(weaponChoice)],
  }));
  return [...weapons, { name: "repeat", label: dialogLabel("Repeat"), kind: "flag", wide: true }];
}

/** `weapons` has one for each attacker, or a blank for its best. With `repeat` each goes on while its AP last. */
export const GROUP_ATTACK = fighterAction<{ blows: Blow[]; repeat?: boolean }>({
  group: true,
  read(fields, actors) {
    // The dialog sends the weapons as an object keyed by index, and leaves out blank ones.
    const { weapons: given } = fields;
    const weapons = isFields(given) ? actors.map((_, place) => given[place] ?? "") : given;
    const options = passedOn({ ...fields, weapons }, actors, ["weapons", "repeat"]);
    return { options, targets: subjectsIn(fields, "targets") };
  },
  plan({ actors, targets, options }) {
    if (targets.length === 0) throw new Refusal("IRONTITHE.Refusal.TargetFirst");
    const blows = actors.map((actor, place) => assign(actor, place, targets, options));
    return {
      title: TITLE,
      img: iconPath("crossed-swords"),
      abilities: blows.flatMap(({ input }) => abilitiesOf(input.weapon)),
      melee: blows.map(({ actor, target }): [Subject, Subject] => [
        firstActor(actors.slice(actor)),
        firstActor(targets.slice(target)),
      ]),
      input: { blows, repeat: readFlag(options, "repeat") },
    };
  },
  requires: (roles, { blows }) => togetherRequirements(contextOf(new Preview(), roles), plannedIn(roles, blows)),
  play: (run, roles, { blows, repeat }) => attackTogether(contextOf(run, roles), plannedIn(roles, blows), repeat),
  controls: (_actor, _options, given) => groupControls(subjectsIn(given, "actors")),
  dialog: () => ({ title: TITLE }),
});
