// One cast: its price, any counter-cast, To-Cast, the chain, each target's resistance, then what the spell does.
import { gated, type Requirement } from "../../../table/engine/gate.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { note, reportHeading } from "../../../table/engine/run.ts";
import { type HeldAbility, words } from "../abilities/ability.ts";
import { USUAL_SPELL_DEFENCE } from "../abilities/defaults.ts";
import {
  deliverRiders,
  isPaidFor,
  joinRoll,
  SUCCEEDED,
  testRiders,
  timing,
  priceRequirements,
} from "../abilities/boosts.ts";
import { usesRequirements } from "../abilities/costs.ts";
import { deliver, resolveAbility } from "../abilities/deliver.ts";
import { interrupt } from "../abilities/interrupts.ts";
import { isHostile } from "../abilities/nature.ts";
import { halvedBy, landedOn, offerDefence, type TargetOutcome } from "../abilities/outcomes.ts";
import { selectTargets, targetRequirements } from "../abilities/perform.ts";
import { type AbilityUse, type Blow, type MapOptions, tagsOf } from "../abilities/use.ts";
import { canPay, giveEffect, payAp, removeEffect, shiftPool } from "../changes.ts";
import { type RollOptions, type Situation, valueOf } from "../character/stats.ts";
import { check, newTally, rollChain, rollDice } from "../checks/dice.ts";
import { DIE_SIDES, extraDice, meets, type Rolled } from "../checks/d10.ts";
import { beatsBar, CONTROLLED, overcomes } from "../checks/tests.ts";
import { afflict } from "../conditions/afflict.ts";
import { isCondition } from "../conditions/conditions.ts";
import { breakCover, endEffects, expiryAfter, linkTo, spendOneShotEffects } from "../conditions/effects.ts";
import type { Context, OnTargets } from "../context.ts";
import { apOf, counterOf, effectOf, type Fighter, has, pointsIn, woundsOf, type ZoneCast } from "../fighter.ts";
import { offerRedirect } from "../procedures/redirect.ts";
import { need } from "../requirements.ts";
import { DISCIPLINES } from "../terms.ts";
import { dealHealing, type Payload, rollOutput } from "../wounds/damage.ts";
import { CHANNELING } from "../wounds/wounds.ts";
import { offerCounters } from "./counter-cast.ts";
import * as spells from "./spells.ts";
import { leavesZone, siteRequirements } from "../abilities/placing.ts";

/** A row of the Miscast or Wrath table. Its ability targets the caster. */
export interface Backlash {
  /** The highest die result that gives this row. */
  upTo: number;
  ability: HeldAbility;
}

export interface CastInput extends RollOptions, MapOptions {
  spell: spells.Spell;
  enhancements?: spells.Enhancements;
  /** Needed only for a cast above Max TN. */
  backlash?: Backlash[];
  /** For one who can redirect a spell: the UUIDs of the foes in its range. */
  inRange?: string[];
}

const CAST_STATS = ["roll", "toCast", "confirm", "damage", "healing", "pierce", "cost"] as const;
const CAST = ["IRONTITHE.Verdict.cast", "IRONTITHE.Verdict.fizzles"] as const;
const FULL_BYPASS_TN = 16;
/** The skill without which a profane spell cannot be cast. */
const DARK_SOUL = "dark-soul";
const enhancement = (name: string) => `IRONTITHE.Enhancement.${name}.name`;

/** The spell's ability as it is enhanced, its reach, and those of the picked whom it falls on. */
function shapeOf(caster: Fighter, picked: readonly Fighter[], { spell, enhancements = {} }: CastInput) {
  const ability = spells.enhance(spell.ability, enhancements);
  const reach = spells.reachOf(spell, ability);
  const echoesSelf = spell.ability.target === "self" && !picked.includes(caster);
  return { ability, reach, targets: selectTargets(caster, reach, echoesSelf ? [caster, ...picked] : picked) };
}

/** `banked` is the AP that were channelled into it last turn. If it `banks`, it is only begun, and nothing else is paid. */
function declareCast(ctx: Context, caster: Fighter, picked: readonly Fighter[], input: CastInput) {
  const { spell, enhancements = {} } = input;
  const { ability, reach, targets } = shapeOf(caster, picked, input);
  const tags = [...spells.spellTags(spell.discipline), ...tagsOf(ability), ...words(timing(caster, ability.name))];
  if (ability.damage) tags.push("offensive");
  if (spell.tn <= 6) tags.push("tn-6-or-less");
  if (spell.tn <= 7) tags.push("tn-7-or-less");
  if (ability.control && targets.some((target) => target.creature && counterOf(target, CONTROLLED) > 0))
    tags.push("control-limit");
  const extra = piercingOf(enhancements);
  const situation: Situation = { self: caster, other: targets[0], tags, switches: input, extra };

  const whole = spells.spellAp(caster, spell, ctx.house, enhancements);
  const channelled = effectOf(caster, CHANNELING);
  const banked = channelled?.about === ability.id ? (channelled.amount ?? 0) : 0;
  const mayBank = !ctx.forced && has(caster, "channels") && caster.active && apOf(caster) > 0 && !channelled;
  const banks = mayBank && !canPay(caster, whole) && !isPaidFor(situation);
  const owed = Math.max(0, whole - banked);
  const surcharge = Math.min(owed, whole - spells.spellAp(caster, spell, ctx.house));
  return { ability, reach, targets, situation, whole, banked, banks, ap: owed - surcharge, surcharge };
}

/** Essence pays first, and Wounds the rest. */
function titheOf({ house }: Context, caster: Fighter, tithe: number) {
  const essence = house.essence ? Math.min(tithe, caster.pools.essence ?? 0) : 0;
  return { essence, owed: (tithe - essence) * house.woundsPerTithe };
}

export const castRequirements: OnTargets<CastInput, Requirement[]> = (ctx, caster, picked, input) => {
  const [{ spell, enhancements = {} }, { name }] = [input, caster];
  const { discipline, ability, tithe = 0 } = spell;
  const most = spells.maxDice(caster, discipline, ctx.house);
  const declared = declareCast(ctx, caster, picked, input);
  const isProfane = !caster.creature && words(ability.tags).includes("profane");
  const darkSoul = { name, skill: ctx.skills[DARK_SOUL]?.name ?? DARK_SOUL };
  const { owed } = titheOf(ctx, caster, declared.banks ? 0 : tithe);
  return [
    ...spells.disciplineRequirements(caster, discipline),
    isProfane && need("state", pointsIn(caster, DARK_SOUL) > 0, "TrainedOnly", darkSoul),
    need("uses", spells.countEnhancements(enhancements) <= most, "MaxDice", { name, most }),
    need("targets", !(enhancements.echo && ability.damage), "Echo", { what: ability.name }),
    ...targetRequirements(caster, declared.reach, declared.targets),
    ...siteRequirements(caster, ability, input.site),
    ...(declared.banks ? usesRequirements(caster, [ability]) : priceRequirements(ctx, declared)),
    owed > 0 && need("cost", owed < woundsOf(caster), "Tithe", { name, wounds: owed }),
  ];
};

function payTithe(ctx: Context, caster: Fighter, tithe: number): void {
  const { essence, owed } = titheOf(ctx, caster, tithe);
  const wounds = Math.max(0, Math.min(owed, woundsOf(caster) - 1));
  shiftPool(ctx, caster, "essence", -essence, "cost");
  shiftPool(ctx, caster, "wounds", -wounds, "cost");
  if (essence > 0) note(ctx.run, caster, "IRONTITHE.Note.titheEssence", { essence });
  if (wounds > 0) note(ctx.run, caster, "IRONTITHE.Note.tithe", { wounds });
}

/** Channeling: banks this turn's AP toward a cast that is finished on the next. */
function bank(ctx: Context, caster: Fighter, { id, name, img }: HeldAbility): void {
  const amount = apOf(caster);
  payAp(ctx, caster, amount);
  giveEffect(ctx, caster, {
    id: CHANNELING,
    label: name,
    img,
    about: id,
    amount,
    ...expiryAfter(caster, 1),
    late: true,
  });
  note(ctx.run, caster, "IRONTITHE.Note.channels", { ap: amount });
}

function payloadOf(
  ctx: Context,
  situation: Situation,
  { spell, enhancements = {} }: CastInput,
  formula: string,
): Payload {
  const { name: label, points: rank, bypass, weakness = "" } = spell.ability;
  const { empower = 0 } = enhancements;
  const sum = newTally(ctx);
  sum.add(enhancement("empower"), empower * situation.self.characteristics[DISCIPLINES[spell.discipline]], 0, empower);
  sum.add("IRONTITHE.Modifier.arcaneMastery", spells.arcaneMastery(situation.self));
  return {
    formula,
    label,
    rank,
    situation,
    sum,
    magical: true,
    bypass,
    weakness: spell.tn < FULL_BYPASS_TN ? weakness : undefined,
  };
}

function overreach(ctx: Context, caster: Fighter, { spell, backlash = [] }: CastInput): void {
  const table = spell.discipline === "devotion" ? "IRONTITHE.Roll.wrath" : "IRONTITHE.Roll.miscast";
  note(ctx.run, caster, "IRONTITHE.Note.overreach");
  const sides = backlash.at(-1)?.upTo;
  if (!sides) return;
  const { total } = rollDice(ctx, caster, { name: "backlash", count: 1, sides, bonus: 0 }, table, null);
  const ability = backlash.find(({ upTo }) => total <= upTo)?.ability;
  if (!ability) return;
  reportHeading(ctx.run, caster, ability.name, ability.text);
  resolveAbility(ctx, { user: caster, ability, targets: [caster] });
}

function rollToCast(ctx: Context, situation: Situation, input: CastInput, toCast: () => Tally): Rolled | undefined {
  const { self, tags } = situation;
  const { tn } = input.spell;
  if (tags.includes("sure-cast")) return { faces: [], natural: 0, total: tn };
  const attempt = () => {
    const rolled = check(ctx, self, "cast", "IRONTITHE.Stat.toCast", toCast());
    const against = { label: "IRONTITHE.Against.tn", value: tn };
    return reportVerdict(ctx.run, self, meets(rolled, tn), { labels: CAST, against }) ? rolled : undefined;
  };
  const first = attempt();
  if (first) return first;
  const blow: Blow = { total: 0 };
  interrupt(ctx, "castFailed", self, undefined, tags, blow);
  if (blow.reroll === undefined) return undefined;
  const second = attempt();
  if (!second && isCondition(blow.reroll)) afflict(ctx, self, blow.reroll);
  return second;
}

function reach(
  ctx: Context,
  use: AbilityUse,
  { tags }: Situation,
  tn: number,
  rolled: Rolled,
  chain: number,
): TargetOutcome[] {
  const { user, ability } = use;
  const landings: TargetOutcome[] = [];
  const spec = { what: "willpower", tags: ["spell", ...tagsOf(ability)], control: ability.control };
  const defences = words(ability.defence ?? USUAL_SPELL_DEFENCE);
  // A cast that the GM has ruled a success counts as meeting its TN.
  const force = { ...rolled, natural: 0, total: Math.max(rolled.total, tn) };
  ctx.run.each(use.targets, (target) => {
    const blow = offerDefence(ctx, use, target, tags, force.total);
    if (!blow) return;
    const prevails = () =>
      target.creature
        ? beatsBar(ctx, force, target, tn, spec.tags)
        : overcomes(ctx, user, target, spec, defences, force.total).success;
    const success = !ability.resist || prevails();
    landings.push({ target, success, chain, halved: halvedBy(ability, success, blow) });
  });
  return landings;
}

function sustain(
  ctx: Context,
  caster: Fighter,
  { ability, upkeep = 0 }: spells.Spell,
  bearers: readonly Fighter[],
): string {
  const { slug, name: label, img } = ability;
  const id = `sustains-${slug}`;
  endEffects(ctx, caster, (effect) => effect.id === id);
  giveEffect(ctx, caster, {
    id,
    label,
    img,
    magical: true,
    until: "rest",
    sustains: { upkeep, bearers: bearers.map(({ uuid }) => uuid) },
  });
  note(ctx.run, caster, "IRONTITHE.Note.sustains", { ap: upkeep });
  return linkTo(caster, id);
}

const piercingOf = ({ piercing }: spells.Enhancements = {}): Situation["extra"] =>
  piercing
    ? [{ id: "piercing", label: enhancement("piercing"), stat: "pierce", value: piercing * spells.STEPS.piercing }]
    : undefined;

/** A spell's zone acts with the total that it was cast with. */
export function castAgain(ctx: Context, given: AbilityUse, casting: ZoneCast): void {
  const { discipline, tn, total, enhancements } = casting;
  const use = { ...given, cast: casting, options: { dv: tn }, extended: enhancements?.extend };
  const { user: self, ability, targets } = use;
  const tags = [...spells.spellTags(discipline), ...tagsOf(ability), ...(ability.damage ? ["offensive"] : [])];
  const situation: Situation = { self, other: targets[0], tags, extra: piercingOf(enhancements) };
  const landings = reach(ctx, use, situation, tn, { faces: [], natural: 0, total }, 0);
  deliver(ctx, use, landings, (formula) =>
    payloadOf(ctx, situation, { spell: { discipline, tn, ability }, enhancements }, formula),
  );
}

export function playCast(ctx: Context, caster: Fighter, picked: readonly Fighter[], input: CastInput): boolean {
  const { spell, enhancements = {} } = input;
  const { discipline, tn } = spell;
  const { precision = 0, extend = 0 } = enhancements;
  const declared = declareCast(ctx, caster, picked, input);
  const { ability, targets, situation, whole: ap } = declared;
  if (declared.banks) {
    bank(ctx, caster, ability);
    return true;
  }
  if (declared.banked > 0) removeEffect(ctx, caster, CHANNELING, "cost");
  spendOneShotEffects(ctx, situation, CAST_STATS);
  const joined = joinRoll(ctx, declared);
  if (isHostile(ability)) breakCover(ctx, situation);
  if (spell.tithe) payTithe(ctx, caster, spell.tithe);

  const toCast = () => {
    const sum = newTally(ctx);
    sum.add(ability.name, valueOf(ability.bonus, caster, ctx.house, ability.points));
    sum.add(enhancement("precision"), precision * spells.STEPS.precision);
    return spells.toCastTally(sum, situation, discipline, input);
  };
  const payload = (formula: string) => payloadOf(ctx, situation, input, formula);
  const blast = () =>
    ability.damage ? rollOutput(ctx, "damage", { ...payload(ability.damage), ownHarm: true }).total : 0;
  if (!offerCounters(ctx, { caster, discipline, ap, toCast, blast })) return false;

  const rolled = rollToCast(ctx, situation, input, toCast);
  if (!rolled) {
    if (tn > spells.maxTn(caster, discipline, ctx.house)) overreach(ctx, caster, input);
    return false;
  }
  const output = ability.damage ?? ability.healing;
  const confirmed = rolled.natural === DIE_SIDES && output ? rollChain(ctx, situation, tn) : undefined;
  const chain = confirmed ? extraDice(confirmed.faces, confirmed.bonus, tn) : 0;
  if (output && targets.length === 0) rollOutput(ctx, ability.damage ? "damage" : "healing", payload(output), chain);

  if (ability.damage && situation.tags.includes("heals-instead")) {
    const hits = targets.map((target) => ({ target, chain, halved: "IRONTITHE.Modifier.halved" }));
    dealHealing(ctx, payload(ability.damage), hits, "damage");
    deliverRiders(ctx, caster, testRiders(ctx, caster, joined, [], [SUCCEEDED]));
    return true;
  }

  const options = { dv: tn, site: input.site, now: input.now, creatures: input.creatures };
  const casting = { discipline, tn, total: rolled.total, enhancements };
  const use: AbilityUse = { user: caster, ability, targets, options, extended: extend, cast: casting };
  let landings = reach(ctx, use, situation, tn, rolled, chain);
  const second = input.inRange && offerRedirect(ctx, use, situation.tags, input.inRange);
  if (second) {
    use.targets = [second];
    landings = reach(ctx, use, situation, tn, rolled, chain);
  }
  const landed = landedOn(landings);
  const riding = testRiders(ctx, caster, joined, landed, [SUCCEEDED]);
  // Ground that seems empty may hold a hidden creature.
  const isBlind = Boolean(use.ability.area) && landings.length === 0;
  if (spell.sustained && (landed.length > 0 || isBlind || leavesZone(use)))
    use.link = sustain(ctx, caster, spell, landed);
  deliver(ctx, use, landings, payload);
  deliverRiders(ctx, caster, riding);
  return true;
}

export const cast = gated(castRequirements, playCast);
