// The five defences, and which of Primary and Passive an attack meets.
import { counterOf, effectOf, hasCondition } from "../../../../table/engine/state.ts";
import type { Tally } from "../../../../table/engine/modifiers.ts";
import type { Hurdle } from "../dice.ts";
import { canReact, type Fighter, type Spell } from "../fighter.ts";
import { addGrants, addPenalty, ANYWHERE, type Scene, tagged, tagsOf, tallyOf, totalOf } from "../powers.ts";
import { type Defence, term } from "../terms.ts";
import { PARRY, stampOf } from "../time.ts";
import { attackBonus, hasShield, heldBy, meleeWeaponOf, pairOf, swungCounter } from "./weapons.ts";

export const CASTING = "casting";
const SURE_FOOTED = 5;

/** The spell whose casting time has yet to run out. */
export function spellInHand(who: Fighter): Spell | undefined {
  const { spell, ready = -1 } = effectOf(who, CASTING) ?? {};
  return ready > stampOf(who, "turn") ? spell : undefined;
}

/** The condition or state that leaves an actor with only its Passive defence. */
export function whyPassive(who: Fighter): string | undefined {
  const isWarned = who.bond === "alert" && totalOf(who, "alert") > 0;
  return tagsOf({
    helpless: !canReact(who),
    surprised: hasCondition(who, "surprised") && !isWarned,
    flatFooted:
      hasCondition(who, "flatFooted") || (hasCondition(who, "balancing") && who.disciplines.acrobatics < SURE_FOOTED),
    climbing: hasCondition(who, "climbing"),
    casting: spellInHand(who) && totalOf(who, "guardedCasting") === 0,
    unarmed: heldBy(who).length === 0 && totalOf(who, "armed") === 0,
  })[0];
}

function addArmour(tally: Tally, who: Fighter, shields: boolean): Tally {
  for (const { name, kind, bonus } of who.armour.filter(({ shield }) => shield === shields)) {
    tally.add(name, bonus);
    addGrants(tally, who, ["armour"], { tags: [], subject: kind });
  }
  return tally;
}

function addGuard(tally: Tally, who: Fighter, met: Scene): void {
  // A shield is on the off arm, and does not stack with a weapon in that hand.
  const guarding = heldBy(who).filter(({ hand }) => hand === "main" || !hasShield(who));
  const defensive = guarding.some((weapon) => weapon.defensive && counterOf(who, swungCounter(weapon)) === 0);
  const scene = tagged(met, ...tagsOf({ defensive, paired: pairOf(who) }));
  const before = tally.total;
  addGrants(addArmour(tally, who, true), who, ["shield"], scene);
  if (!effectOf(who, PARRY)) return;
  tally.add(term("shieldAgain"), tally.total - before);
  const weapon = meleeWeaponOf(who);
  const trained = totalOf(who, "parryShare");
  const share = Math.floor((attackBonus(who, weapon).total * (50 + trained)) / 100);
  tally.add(term("parrying"), Math.max(trained > 0 ? 1 : 0, share));
  addGrants(tally, who, ["parry"], { ...scene, subject: weapon.kind });
}

/** `scene` holds the tags of the attack, and its maker as `other`. */
export function defenceOf(who: Fighter, defence: Defence, scene = ANYWHERE): Tally {
  const tally = tallyOf({ base: who.defences[defence] });
  if (defence === "primary" || defence === "passive") {
    addGrants(addArmour(tally, who, false), who, ["defence"], scene);
    if (defence === "primary") addGuard(tally, who, scene);
    if (hasCondition(who, "unsteady")) tally.add(term("unsteady"), who.unsteady);
    if (hasCondition(who, "prone") && scene.tags.includes("melee")) addPenalty(tally, who, "prone", 4);
  }
  return addGrants(tally, who, [defence], scene);
}

/** What an attack on this defence must meet. Primary gives way to Passive. */
export function hurdleOf(owner: Fighter, aimed: Defence, attacker: Fighter, tags: readonly string[] = []): Hurdle {
  const defence = aimed === "primary" && whyPassive(owner) ? "passive" : aimed;
  const tally = defenceOf(owner, defence, { tags, other: attacker });
  return { label: term(defence), value: tally.total, owner, tally };
}
