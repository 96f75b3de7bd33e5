// One attack: To-Hit, the chain, the target's answer, then damage.
import { firstUnmet, gated, uncleared, type Requirement } from "../../../table/engine/gate.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { note, reportHeading } from "../../../table/engine/run.ts";
import { deliverRiders, hasOnHitEffect, testRiders } from "../abilities/boosts.ts";
import { hasInterrupt, interrupt } from "../abilities/interrupts.ts";
import { type AbilityUse, type Blow, tagsOf } from "../abilities/use.ts";
import { writeCounter } from "../changes.ts";
import { gatherModifiers, modifiersOf, type RollOptions, type Situation } from "../character/stats.ts";
import { check, gatherCheck, newTally, rollChain } from "../checks/dice.ts";
import { DIE_SIDES, extraDice, meets, type Rolled } from "../checks/d10.ts";
import { afflict } from "../conditions/afflict.ts";
import { breakCover } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { apOf, bearing, counterOf, type Fighter, has, isHelpless } from "../fighter.ts";
import { characteristicLabel } from "../terms.ts";
import { dealDamage, type Hit } from "../wounds/damage.ts";
import { type AttackInput, attackRequirements, rollStealth, spendAttackCosts, isOneBlow } from "./approach.ts";
import type { Weapon } from "./weapons.ts";
import { needsDrawing, weaponInHand } from "./wielding.ts";
import { draw } from "./drawing.ts";

const HIT = ["IRONTITHE.Verdict.hit", "IRONTITHE.Verdict.miss"] as const;

export function toHitTally(
  { house }: Pick<Context, "house">,
  sum: Tally,
  situation: Situation,
  weapon: Weapon,
  options?: RollOptions,
): Tally {
  const { self, other } = situation;
  if (weapon.category !== "natural") {
    const name = weapon.ranged
      ? house.rangedCharacteristic
      : weapon.finesse
        ? house.finesseCharacteristic
        : house.meleeCharacteristic;
    sum.add(characteristicLabel(name), self.characteristics[name]);
  }
  sum.add(weapon.name, weapon.toHit ?? 0);
  const bodies = weapon.ranged && other && !has(self, "sharpshooter") ? bearing(self, other)?.bodies : 0;
  if (bodies) sum.take({ id: "bodies", label: "IRONTITHE.Modifier.bodies", stat: "toHit", value: -bodies }, options);
  return gatherCheck(sum, "toHit", situation, options);
}

/** Adds the weapon's characteristic to damage: doubled if two-handed, and halved in the off hand. */
export function addDamageCharacteristic(sum: Tally, by: Fighter, weapon: Weapon, offHand?: boolean): Tally {
  const { category, ranged, finesse, twoHanded } = weapon;
  if (category === "natural" || (ranged && category !== "throwing")) return sum;
  const name = finesse && !ranged ? "agility" : "physique";
  const might = by.characteristics[name];
  sum.add(characteristicLabel(name), might);
  if (offHand && category !== "unarmed") sum.add("IRONTITHE.Modifier.offHand", Math.floor(might / 2) - might);
  else if (twoHanded) sum.add("IRONTITHE.Modifier.twoHanded", might);
  return sum;
}

/** Disarms the target if `struck`. Disarming a two-handed weapon takes two such strikes in a row. */
export function loosenGrip(ctx: Context, by: Fighter, target: Fighter, struck: boolean): void {
  const grip = `encounter:grip:${target.uuid}` as const;
  const firm = struck && target.wielded?.twoHanded === true && counterOf(by, grip) === 0;
  writeCounter(ctx, by, grip, Number(firm));
  if (firm) note(ctx.run, target, "IRONTITHE.Note.gripLoosened");
  else if (struck) afflict(ctx, target, "disarmed");
}

interface TargetResult extends Hit {
  defense: number;
  struck: boolean;
}

function judgeHit(
  ctx: Context,
  { self, tags }: Situation,
  rolled: Rolled,
  target: Fighter,
  standIn?: number,
): TargetResult {
  const sum =
    standIn === undefined ? gatherModifiers(newTally(ctx), "defense", { self: target, other: self, tags }) : undefined;
  const defense = sum?.total ?? standIn ?? 0;
  const against = { label: "IRONTITHE.Stat.defense", value: defense, secret: sum && target.uuid };
  const struck = reportVerdict(ctx.run, target, meets(rolled, defense), { labels: HIT, against, parts: sum?.parts });
  return { target, defense, struck, chain: 0, halved: undefined };
}

function confirm(ctx: Context, situation: Situation, struck: readonly TargetResult[]): void {
  const { faces, bonus } = rollChain(ctx, situation, Math.min(...struck.map(({ defense }) => defense)));
  for (const result of struck) result.chain = extraDice(faces, bonus, result.defense);
}

const mayAnswer = ({ target, struck }: TargetResult) =>
  struck ? hasInterrupt(target, "hit") || hasInterrupt(target, "area") : hasInterrupt(target, "missed");

/** Offers each target its reactions to the hit or miss. */
function answer(
  ctx: Context,
  { self, tags }: Situation,
  { total }: Rolled,
  results: readonly TargetResult[],
  input: AttackInput,
): void {
  if (!results.some(mayAnswer)) return;
  const able = results.filter(mayAnswer);
  ctx.run.each(
    able.map(({ target }) => target),
    (target) => {
      const result = able.find((one) => one.target === target);
      // A miss that is itself an answer is not answered.
      if (!result || (!result.struck && ctx.interrupting)) return;
      const blow: Blow = { total };
      const seen = [...tags, input.weapon.magical ? "magical" : "physical"];
      interrupt(ctx, result.struck ? "hit" : "missed", target, self, seen, blow);
      if (result.struck && input.weapon.area) interrupt(ctx, "area", target, self, seen, blow);
      if (blow.negated) result.struck = false;
      result.halved = blow.halved;
    },
  );
}

function strike(ctx: Context, by: Fighter, targets: readonly Fighter[], input: AttackInput): boolean {
  const { weapon } = input;
  const { ability } = weapon;
  const other = targets[0];
  if (needsDrawing(by, weapon)) draw(ctx, by, weapon);
  const stealth = rollStealth(ctx, by, other, input);
  const { situation, joined } = spendAttackCosts(ctx, by, other, input, stealth);

  const toHit = toHitTally(ctx, newTally(ctx), situation, weapon, input);
  for (const target of targets) {
    const blow: Blow = { total: 0 };
    interrupt(ctx, "declared", target, by, situation.tags, blow);
    if (blow.hindered) toHit.add(blow.hindered, 0, -1);
  }
  const rolled = check(ctx, by, "attack", "IRONTITHE.Stat.toHit", toHit);
  const results = targets.map((target) => judgeHit(ctx, situation, rolled, target, input.defense));
  const landed = results.filter(({ struck }) => struck);
  if (rolled.natural === DIE_SIDES && weapon.damage && landed.length > 0) confirm(ctx, situation, landed);
  answer(ctx, situation, rolled, results, input);

  const hits = results.filter(({ struck }) => struck);
  const success = other ? hits.length > 0 : rolled.natural !== 1;
  const riders = ability && hasOnHitEffect(ability) ? [ability, ...joined] : joined;
  const tags = hits.some(({ chain }) => chain) ? [...situation.tags, "confirmed"] : situation.tags;
  const victims = hits.map(({ target }) => target);
  const riding = riders.length > 0 ? testRiders(ctx, by, riders, victims, tags) : undefined;
  let dealt = 0;
  if (success && weapon.damage) {
    const { damage: formula, name: label, magical } = weapon;
    const bypass = weapon.bypass ?? joined.find((one) => one.bypass && !one.damage)?.bypass;
    const sum = addDamageCharacteristic(newTally(ctx), by, weapon, input.offHand);
    const edge = gatherModifiers(newTally(ctx), "toWound", situation);
    const tripled = stealth === "ambush";
    const payload = { formula, label, rank: ability?.points, situation, sum, edge, tripled, magical, bypass };
    dealt = dealDamage(ctx, payload, hits);
  }
  if (input.disarm && other) loosenGrip(ctx, by, other, success && rolled.natural === DIE_SIDES);
  breakCover(ctx, situation);
  if (riding) deliverRiders(ctx, by, riding, dealt);
  return success;
}

export function playAttack(ctx: Context, by: Fighter, targets: readonly Fighter[], input: AttackInput): boolean {
  if (isOneBlow(input.weapon, targets)) return strike(ctx, by, targets, input);
  const hits = targets.map((target, index) => {
    if (index === 0) return strike(ctx, by, [target], input);
    // Each later blow is an attack of its own, which the earlier ones and their answers may have ruled out.
    const next = { ...input, ambush: false };
    const unmet = !ctx.forced && firstUnmet(attackRequirements(ctx, by, [target], next));
    if (unmet) note(ctx.run, by, unmet.key, unmet.slots, true);
    return !unmet && strike(ctx, by, [target], next);
  });
  return hits.includes(true);
}

export const attack = gated(attackRequirements, playAttack);

export interface PlannedAttack {
  by: Fighter;
  target: Fighter;
  input: AttackInput;
}

const obstacle = (ctx: Context, { by, target, input }: PlannedAttack) =>
  ctx.forced ? undefined : firstUnmet(attackRequirements(ctx, by, [target], input));

/** One of them at least must be able to attack. */
export function togetherRequirements(ctx: Context, assaults: readonly PlannedAttack[]): Requirement[] {
  const obstacles = assaults.map((assault) => obstacle(ctx, assault));
  return obstacles.every(Boolean) ? obstacles : [];
}

/** Several attackers on one card. An attacker who is not allowed to attack is skipped, and so is a fallen target. */
export function attackTogether(ctx: Context, assaults: readonly PlannedAttack[], repeat = false): boolean {
  const obstacles = assaults.map((assault) => obstacle(ctx, assault));
  let success = false;
  assaults.forEach((assault, place) => {
    const { by, target, input } = assault;
    const stopped = obstacles[place];
    if (stopped) note(ctx.run, by, stopped.key, stopped.slots, true);
    else if (isHelpless(target)) note(ctx.run, by, "IRONTITHE.Note.holdsBack");
    let able = !stopped;
    while (able && !isHelpless(target)) {
      const ap = apOf(by);
      reportHeading(ctx.run, by, input.weapon.name);
      success = strike(ctx, by, [target], input) || success;
      able = repeat && apOf(by) < ap && !obstacle(uncleared(ctx), assault);
    }
  });
  return success;
}

/** An attack that an ability makes at once, with the ability's modifiers. Returns whether it hit. */
export function strikeBack(
  ctx: Context,
  { user, ability }: AbilityUse,
  target: Fighter,
  weapon = weaponInHand(user),
): boolean {
  if (isHelpless(target) || isHelpless(user)) return false;
  const extra = modifiersOf(ability, user, ctx.house);
  return attack(ctx, user, [target], { weapon, counter: true, free: true, tags: tagsOf(ability), extra });
}
