// All that is settled before an attack's dice: whether it may be made, what it costs, and the tags that describe it.
import { allOf, type Requirement } from "../../../table/engine/gate.ts";
import { words, type StatModifier } from "../abilities/ability.ts";
import { weaponTag } from "../abilities/defaults.ts";
import { note } from "../../../table/engine/run.ts";
import { timing, type Declared, joinRoll, priceRequirements } from "../abilities/boosts.ts";
import { conditionsStopping } from "../abilities/nature.ts";
import { shiftStock, spendUse, writeCounter, apRequirement, noUses } from "../changes.ts";
import { holds, type RollOptions } from "../character/stats.ts";
import { contest } from "../checks/tests.ts";
import { conditionsBarring } from "../conditions/conditions.ts";
import type { Context, OnTargets } from "../context.ts";
import { bearing, counterOf, type Fighter, has, pointsIn, sizeOf, apOf } from "../fighter.ts";
import { freeOf, inRange, need } from "../requirements.ts";
import { isHinderedByCurse } from "./hands.ts";
import { inSight, isHiddenFrom } from "./hiding.ts";
import { canPair, handsFor, isHeld, MELEE_REACH, reloads, unloadedCounter, type Weapon } from "./weapons.ts";
import { isEmptyHanded, needsDrawing } from "./wielding.ts";
import { usesLeft } from "../limits.ts";
import { draw } from "./drawing.ts";
import { spendOneShotEffects } from "../conditions/effects.ts";
import { Preview } from "../../../table/engine/simulation.ts";
import { fork } from "../../../table/engine/state.ts";

export interface AttackInput extends RollOptions {
  weapon: Weapon;
  ambush?: boolean;
  backstab?: boolean;
  /** The free extra attack, with the off hand or unarmed. `mainHand` is the weapon that it is paired with. */
  offHand?: boolean;
  mainHand?: Weapon;
  /** A called shot at the target's weapon. */
  disarm?: boolean;
  /** The attack is made out of turn by right, so it has no Snap penalty. */
  counter?: boolean;
  /** The attack costs no AP or uses. */
  free?: boolean;
  /** Used instead of the target's Defense. */
  defense?: number;
  tags?: readonly string[];
  extra?: readonly StatModifier[];
}

const BARRED = conditionsBarring("attack");
/** Set by the paid attack that the extra one may follow: an unarmed one for a fist, and a one-handed one for a weapon. */
const leadCounter = ({ category }: Weapon) => (category === "unarmed" ? "turn:punched" : "turn:attacked");
const JOINED = "encounter:joined";
const OUTNUMBERED = "outnumbered";
const EXTRA_ATTACK = "extraAttack";
const ATTACK_STATS = ["roll", "toHit", "toWound", "confirm", "damage", "pierce", "cost"] as const;
const AIMED_RANGE = 1.5;
/** This many melee attackers allow a Backstab without a test. Battle-Ready is not Outnumbered by this many or fewer. */
const SURROUNDED = 3;

/** Its user has not yet joined the fight, so an Ambush is possible. */
const isOpening = ({ round }: Context, by: Fighter) => !by.fighting || (round <= 1 && counterOf(by, JOINED) === 0);

/** All that an attack requires but its price. */
function aimRequirements(ctx: Context, by: Fighter, targets: readonly Fighter[], input: AttackInput): Requirement[] {
  const { weapon, mainHand, counter, ambush, backstab } = input;
  const slots = { name: by.name, what: weapon.name };
  const range = weapon.ranged && has(by, "aim") ? Math.floor(weapon.range * AIMED_RANGE) : weapon.range;
  const isExtra = input.offHand === true && !input.free;
  const sneaks = weapon.ranged && targets.length > 0 && (ambush === true || backstab === true);
  const isPaired = mainHand !== undefined && canPair(mainHand, weapon) && !needsDrawing(by, weapon);
  const { name } = by;
  const { ability, lacks } = weapon;
  const wrong = targets.find((other) => !holds(ability?.only, { self: by, other, tags: [] }));
  const isHindered =
    needsDrawing(by, weapon) && isHinderedByCurse({ id: weapon.id, hands: weapon.hands ?? 1 }, by.hands ?? []);
  return [
    need("held", !isHindered, "CursedHands", { name, what: weapon.name }),
    freeOf(by, ability ? conditionsStopping(ability) : BARRED),
    need("state", holds(ability?.when, { self: by, other: targets[0], tags: words(ability?.tags) }), "NotNow", slots),
    lacks !== undefined && need("held", false, "NoAmmunition", { ...slots, ammunition: lacks }),
    wrong && need("targets", false, "WrongTarget", { ...slots, target: wrong.name }),
    isHeld(weapon) && need("held", !isEmptyHanded(by), "EmptyHanded", { name }),
    weapon.twoHanded && need("held", !has(by, "no-two-handed"), "TooHeavy", slots),
    !counter && allOf(targets.map((target) => inRange(by, target, range + (weapon.area ?? 0)))),
    !counter && !weapon.area && allOf(targets.map((target) => inSight(by, target))),
    isExtra && need("held", weapon.category === "unarmed" || isPaired, "NoPair", { name }),
    isExtra && by.fighting && need("state", counterOf(by, leadCounter(weapon)) > 0, "ExtraAttackFirst", { name }),
    sneaks &&
      need("state", ambush === true && isOpening(ctx, by), ambush ? "AmbushTooLate" : "RangedBackstab", { name }),
  ];
}

/** A weapon that has to be loaded shoots for 1 AP while it is. */
const isLoaded = (by: Fighter, weapon: Weapon) => reloads(weapon) && counterOf(by, unloadedCounter(weapon)) === 0;

/** `stealth` is the tag that an Ambush or a Backstab has earned. */
function declareAttack(by: Fighter, other: Fighter | undefined, input: AttackInput, stealth?: string): Declared {
  const { weapon, free, offHand, extra } = input;
  const { ability, extras } = weapon;
  const tags = attackTags(by, other, input);
  if (ability) tags.push(ability.slug, ...words(ability.tags));
  if (stealth) tags.push(stealth);
  return {
    situation: { self: by, other, tags, switches: input, extra },
    ap: free === true || offHand === true || !by.fighting ? 0 : isLoaded(by, weapon) ? 1 : weapon.ap,
    ability: free ? undefined : ability,
    candidates: extras?.length ? [...by.abilities, ...extras] : undefined,
  };
}

/** Pays for one blow. Returns its situation, and the boosts and riders that have joined it. */
export function spendAttackCosts(ctx: Context, ...blow: Parameters<typeof declareAttack>) {
  const [by, , { weapon, offHand, free }] = blow;
  const declared = declareAttack(...blow);
  if (weapon.consumes) shiftStock(ctx, by, weapon.consumes, -1);
  if (!free && offHand) spendUse(ctx, by, "turn", EXTRA_ATTACK, 1);
  else if (!free && by.fighting) {
    if (handsFor(weapon) === 1) writeCounter(ctx, by, leadCounter(weapon), 1, "cost");
    if (isLoaded(by, weapon)) writeCounter(ctx, by, unloadedCounter(weapon), 1, "cost");
  }
  spendOneShotEffects(ctx, declared.situation, ATTACK_STATS);
  return { situation: declared.situation, joined: joinRoll(ctx, declared) };
}

/** A blast or sweep is one roll against all its targets. Any other weapon attacks each in turn, and pays each time. */
export const isOneBlow = ({ area, ability }: Weapon, { length }: readonly Fighter[]): boolean =>
  length <= 1 || Boolean(area) || (ability?.count ?? 0) >= length;

/** An Ambush or a Backstab is priced as if it came off. */
const hopedFor = ({ ambush, backstab }: AttackInput) => (ambush ? "ambush" : backstab ? "backstab" : undefined);

function blowRequirements(ctx: Context, by: Fighter, target: Fighter | undefined, input: AttackInput): Requirement[] {
  const isSpent = input.offHand === true && !input.free && usesLeft(by, "turn", EXTRA_ATTACK, 1) === 0;
  return [
    isSpent && noUses(by, "turn", "IRONTITHE.Modifier.offHand"),
    allOf(priceRequirements(ctx, declareAttack(by, target, input, target && hopedFor(input)))),
  ];
}

export const attackRequirements: OnTargets<AttackInput, Requirement[]> = (ctx, by, targets, input) => {
  const [needs, { weapon }] = [aimRequirements(ctx, by, targets, input), input];
  const struck = isOneBlow(weapon, targets) ? [targets[0]] : targets;
  if (struck.length === 1 && !needsDrawing(by, weapon))
    return [allOf(needs), allOf(blowRequirements(ctx, by, targets[0], input))];
  // Drawing and each blow change the price of what follows, so they are paid in turn by a copy that has AP to spare.
  const [trial, copy] = [{ ...ctx, run: new Preview(), participants: [] }, fork(by)];
  copy.pools.ap = Number.MAX_SAFE_INTEGER;
  if (needsDrawing(by, weapon)) draw(trial, copy, weapon);
  for (const [place, target] of struck.entries()) {
    const blow = place === 0 ? input : { ...input, ambush: false };
    needs.push(...blowRequirements(trial, copy, target, blow));
    spendAttackCosts(trial, copy, target, blow, target && hopedFor(blow));
  }
  return [...needs, apRequirement(by, Number.MAX_SAFE_INTEGER - apOf(copy))];
};

function addPosition(tags: string[], by: Fighter, target: Fighter, { ranged }: Weapon): void {
  const stance = bearing(by, target);
  if (!ranged && (stance?.feet ?? 0) <= MELEE_REACH) tags.push("adjacent");
  if (!stance) return;
  const { pressing = 0, opposing = 1, tangled, cover = "none" } = stance;
  if (ranged) {
    if (tangled) tags.push("into-melee");
    if (cover !== "none") tags.push("concealed");
    return;
  }
  const ready = has(target, "battle-ready");
  if (pressing >= 2 * opposing && !(ready && pressing <= SURROUNDED)) tags.push(OUTNUMBERED);
  if (pressing >= SURROUNDED && !ready && !has(target, "unflankable")) tags.push("backstab");
}

export function attackTags(by: Fighter, target: Fighter | undefined, input: AttackInput): string[] {
  const { weapon } = input;
  const tags = ["attack", weapon.ranged ? "ranged" : "melee", weapon.category, weaponTag(weapon.id)];
  if (input.tags) tags.push(...input.tags);
  if (weapon.twoHanded) tags.push("two-handed");
  if (weapon.area) tags.push("area");
  if (input.offHand) tags.push("off-hand");
  if (input.disarm) tags.push("called-shot");
  const needsTraining = !by.creature && weapon.category !== "natural" && weapon.category !== "unarmed";
  if (needsTraining && !by.proficiencies.includes(weapon.category)) tags.push("unproficient");
  const moment = input.counter ? undefined : timing(by, weapon.name);
  if (moment) tags.push(moment);
  if (has(by, "mounted")) {
    if (!by.creature && pointsIn(by, "combat-mounted") === 0) tags.push("untrained-rider");
    if (!weapon.ranged && target && !has(target, "mounted") && sizeOf(target) <= sizeOf(by))
      tags.push("from-the-saddle");
  }
  if (target) addPosition(tags, by, target, weapon);
  // Outnumbered may be switched by hand, and all that depends on it follows.
  if (input.off?.includes(OUTNUMBERED)) return tags.filter((tag) => tag !== OUTNUMBERED);
  if (!weapon.ranged && input.on?.includes(OUTNUMBERED)) tags.push(OUTNUMBERED);
  return tags;
}

/** The Stealth contest of an Ambush or a Backstab. Returns the tag that the attack earns by it, if any. */
export function rollStealth(
  ctx: Context,
  by: Fighter,
  target: Fighter | undefined,
  input: AttackInput,
): string | undefined {
  const { ambush, backstab, weapon } = input;
  const opening = isOpening(ctx, by);
  if (by.fighting) writeCounter(ctx, by, JOINED, 1, "cost");
  if (!target || (!ambush && !backstab)) return undefined;
  const ambushing = ambush === true && (opening || ctx.forced === true);
  if (!ambushing && attackTags(by, target, input).includes("backstab")) return undefined;
  const spec = { what: "stealth", tags: ambushing ? ["ambush"] : [] };
  const isUntested = !ambushing && isHiddenFrom(by, target) && !has(target, "battle-ready");
  const unseen = isUntested || contest(ctx, by, target, spec, ["acute-senses"]).success;
  const sensed = weapon.ranged ? "sensed-ambush" : "backstab";
  const earned = ambushing ? (unseen ? "ambush" : sensed) : unseen ? "backstab" : undefined;
  note(ctx.run, by, `IRONTITHE.Note.Stealth.${earned ?? "seen"}`);
  return earned;
}
