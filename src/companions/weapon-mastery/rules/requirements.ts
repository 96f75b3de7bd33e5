// The requirements that several actions share.
import { fork, hasCondition } from "../../../table/engine/state.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { Preview } from "../../../table/engine/simulation.ts";
import { type Fighter, labelOf, need } from "./fighter.ts";
import { helplessness, isArmed } from "./form.ts";
import { freshRound } from "./rounds.ts";
import { holdsBack } from "./strike.ts";

/** A copy of a fighter, in the round that their action will fall in. */
export function inItsRound(who: Fighter, regardless = false): Fighter {
  const copy = fork(who);
  freshRound(new Preview(), copy, regardless);
  return copy;
}

export function able(who: Fighter): Requirement {
  const condition = helplessness(who);
  return need("state", who, !condition, "unable", { condition: labelOf(condition ?? "slain") });
}

export const freeOf = (who: Fighter, condition: string) =>
  need("state", who, !hasCondition(who, condition), "unable", { condition: labelOf(condition) });
export const once = (who: Fighter, used: boolean, what: string) =>
  need("uses", who, !used, "once", { what: labelOf(what) });
export const shielded = (who: Fighter) => need("held", who, who.shield !== "", "shield");
export const inMelee = (who: Fighter) => need("held", who, who.style?.weapon.use !== "missile", "melee");
export const toTrain = (who: Fighter) => [need("state", who, !who.fighting, "training"), able(who)];

export function offensive(who: Fighter): Requirement[] {
  const { style } = who;
  if (!style) return [need("held", who, false, "noStyle")];
  return [
    able(who),
    freeOf(who, "entangled"),
    need("held", who, isArmed(who), "disarmed"),
    need("state", who, !who.unqualified, "unqualified", { style: style.name }),
    need("state", who, !style.specials.viper, "viper"),
    need("state", who, !holdsBack(who), "holding"),
  ];
}
