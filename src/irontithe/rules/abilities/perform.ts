// Carries out an ability from its data: its cost, its test, then its damage, healing, results and lingering effect.
import type { Modifier } from "../../../table/engine/modifiers.ts";
import { note } from "../../../table/engine/run.ts";
import { type HeldAbility, lingers, words } from "./ability.ts";
import { attack } from "../combat/attack.ts";
import { afterRoll, joinAction } from "./boosts.ts";
import { addEffect, setCounter } from "../changes.ts";
import { shrugsOff } from "../conditions/afflict.ts";
import { forbid, payFor, requireFreeOf, requireRange, spendUses } from "./costs.ts";
import { dealDamage, dealHealing, type Hit, type Payload } from "../wounds/damage.ts";
import { newTally, type RollOptions } from "../checks/dice.ts";
import { lasting } from "../conditions/effects.ts";
import { type Context, type Fighter, pointsIn } from "../fighter.ts";
import { isProofAgainst, outflanks } from "../conditions/immunity.ts";
import { type Blow, interrupt } from "./interrupts.ts";
import { procedureOf } from "../procedures/index.ts";
import { applyResults } from "./results.ts";
import { holds, modifiersOf, type Situation, valueOf } from "../character/stats.ts";
import { CHARACTERISTICS } from "../terms.ts";
import { contest, CONTROLLED, force, testAgainst, type Trial } from "../checks/tests.ts";
import { MELEE_REACH, weaponOf } from "../combat/weapons.ts";

export interface ActOptions extends RollOptions {
  /** In place of the ability's TN, where the GM sets it. */
  dv?: number;
  /** Answers to what the ability's procedure asks. */
  answers?: Record<string, string | number>;
  /** For crafting: the abilities of the item that is being made. */
  batch?: HeldAbility[];
}

export interface Use {
  user: Fighter;
  ability: HeldAbility;
  targets: readonly Fighter[];
  options?: ActOptions;
  /** The modifiers of the boosts and riders that joined it. */
  extra?: readonly Modifier[];
  /** For an interrupt: who caused the moment, and with what. */
  other?: Fighter;
  blow?: Blow;
  /** It joined another roll, which has had its modifiers. `dealt` is that roll's damage. */
  riding?: boolean;
  dealt?: number;
  /** For a spell: turns added, the effect that sustains it, and its damage or healing as the cast has shaped it. */
  extended?: number;
  link?: string;
  payload?: (formula: string) => Payload;
}

/** How an ability fell on one target. */
export interface Landing extends Hit {
  success: boolean;
  fumble?: boolean;
}

const RESISTED = "IRONTITHE.Verdict.resisted";

export const tagsOf = ({ slug, tags, area, magical, control }: HeldAbility): string[] => [
  slug,
  ...words(tags),
  ...(area ? ["area"] : []),
  ...(magical ? ["magical"] : []),
  ...(control ? ["control"] : []),
];

export function trialOf(ctx: Context, { user, ability, options, extra: joined = [] }: Use): Trial {
  const value = valueOf(ability.bonus, user, ctx.house, ability.points);
  const edge = words(ability.tags).includes("advantage") ? 1 : undefined;
  const own = value || edge ? [{ id: ability.id, label: ability.name, stat: "test", value, edge }] : [];
  const extra = [...own, ...joined];
  const what = ability.skill ?? "willpower";
  // A skill that is never rolled alone is still the one tested for the ability that it grants.
  return { what, points: pointsIn(user, what), tags: tagsOf(ability), options, extra, control: ability.control };
}

const NOBODY = {
  characteristics: Object.fromEntries(CHARACTERISTICS.map((name) => [name, 0])) as Fighter["characteristics"],
  skills: {},
  maxWounds: 0,
};

/** Against a creature the user rolls, so the part of a TN to resist that grows with the user's own numbers is left out. */
export function tnOf(ctx: Context, { user, ability, options, blow }: Use, target?: Fighter): number {
  if (options?.dv !== undefined || !ability.tn) return options?.dv ?? ctx.house.defaultTn;
  return ability.test === "resist" && target?.creature
    ? valueOf(ability.tn, NOBODY, ctx.house)
    : valueOf(ability.tn, user, ctx.house, ability.points, blow?.total);
}

/** Lets a target answer a spell or blast before it resists. Gives null if it is spared altogether. */
export function brace(
  ctx: Context,
  { user, ability }: Use,
  target: Fighter,
  tags: readonly string[],
  total = 0,
): Blow | null {
  const blow: Blow = { total };
  const hostile = Boolean(ability.damage ?? ability.resist ?? ability.test);
  if (target === user || !hostile) return blow;
  // Immunity to the effects does not stop damage that is dealt whether or not they are resisted.
  const reaches = ability.resist === "effects" || outflanks(ability, target, tags);
  if (!reaches && shrugsOff(ctx, target, tags, ability.name)) return null;
  if (ability.area && (ability.damage ?? ability.moment === "action")) interrupt(ctx, "area", target, user, tags, blow);
  else if (!ability.area && tags.includes("spell")) interrupt(ctx, "spellHit", target, user, tags, blow);
  return blow.negated ? null : blow;
}

/** Why a target takes only half of an ability's damage, if it does. */
export const halvedBy = ({ resist }: HeldAbility, success: boolean, { halved }: Blow): string | undefined =>
  success || resist === "effects" ? halved : RESISTED;

export function testTargets(ctx: Context, use: Use): Landing[] {
  const { user, ability, targets } = use;
  if (ability.test === "dv") {
    const tested = testAgainst(ctx, user, { ...trialOf(ctx, use), other: use.other }, tnOf(ctx, use));
    return targets.map((target) => ({ target, ...tested }));
  }
  const landings: Landing[] = [];
  ctx.run.each(targets, (target) => {
    const blow = ability.test === "attack" ? { total: 0 } : brace(ctx, use, target, tagsOf(ability));
    if (!blow) return;
    const resolve = ability.test === "resist" ? force : ability.test === "contest" ? contest : undefined;
    const tested = resolve?.(ctx, user, target, trialOf(ctx, use), words(ability.defence), tnOf(ctx, use, target)) ?? {
      success: true,
    };
    landings.push({ target, ...tested, halved: halvedBy(ability, tested.success, blow) });
  });
  return landings;
}

function bestow(ctx: Context, { user, ability, extended = 0, link }: Use, target: Fighter): void {
  const modifiers = modifiersOf(ability, user, ctx.house);
  const traits = [...words(ability.grants)];
  if (modifiers.length + traits.length === 0) return;
  const { slug: id, name: label, img, turns, magical } = ability;
  const clock = turns ? lasting(target, turns + extended) : undefined;
  const until = ability.until ?? (clock || link ? undefined : "encounter");
  addEffect(ctx, target, { id, label, img, modifiers, traits, until, link, magical, ...clock });
  note(ctx.run, target, "IRONTITHE.Note.gains", { what: label });
}

export function deliver(ctx: Context, use: Use, landings: readonly Landing[]): void {
  const { user, ability, options, extra, riding } = use;
  const { name: label, points: rank, magical, bypass, damage, healing } = ability;
  const situation = { self: user, tags: ["ability", ...tagsOf(ability)], switches: options, extra };
  const payload =
    use.payload ??
    ((formula: string): Payload => ({ formula, label, rank, situation, sum: newTally(ctx), magical, bypass }));
  const landed = landings.filter(({ success }) => success);
  const struck = ability.resist === "half" || ability.resist === "effects" ? landings : landed;
  const harmed = struck.filter(({ target }) => !isProofAgainst(ability, target));
  // An attack's own damage has been dealt by the attack.
  const dealt =
    damage && ability.test !== "attack" && harmed.length > 0
      ? dealDamage(ctx, payload(damage), harmed)
      : (use.dealt ?? 0);
  if (healing && landed.length > 0) dealHealing(ctx, payload(healing), landed);
  if (ability.results) applyResults(ctx, dealt === (use.dealt ?? 0) ? use : { ...use, dealt }, landings);
  const strikes = ability.results?.some((result) => result.do === "strike");
  for (const { target } of landed) {
    if ((!riding || lingers(ability)) && !strikes) bestow(ctx, use, target);
    if (ability.control) setCounter(ctx, target, CONTROLLED, 1);
    if (riding && ability.procedure) procedureOf(ability.procedure)(ctx, { ...use, targets: [target] });
  }
}

/** Gives those on whom it succeeded. */
function land(ctx: Context, use: Use): Fighter[] {
  const landings = testTargets(ctx, use);
  deliver(ctx, use, landings);
  return landings.flatMap(({ target, success }) => (success ? target : []));
}

/** An ability's data, carried out with its cost already paid. */
export const resolve = (ctx: Context, use: Use): boolean => land(ctx, use).length > 0;

function performAction(ctx: Context, given: Use): boolean {
  const { user, ability, targets, options } = given;
  const opposed = ability.test === "contest" ? ["opposed", ...words(ability.skill)] : [];
  const tags = ["ability", ...tagsOf(ability), ...opposed];
  const situation: Situation = { self: user, other: targets[0], tags, switches: options };
  const joined = joinAction(ctx, situation, valueOf(ability.ap, user, ctx.house, ability.points));
  spendUses(ctx, user, ability);
  if (ability.narrative) return true;
  const use = { user, ability, targets, options, extra: situation.extra, other: given.other, blow: given.blow };
  const succeeded = ability.procedure ? procedureOf(ability.procedure)(ctx, use) : undefined;
  const reached = succeeded === undefined ? land(ctx, use) : succeeded ? targets : [];
  afterRoll(ctx, situation, joined, reached);
  return succeeded ?? reached.length > 0;
}

export function perform(ctx: Context, use: Use): boolean {
  const { user, ability } = use;
  if (ability.test === "attack" && !ability.procedure) {
    return attack(ctx, user, use.targets, {
      ...use.options,
      weapon: weaponOf(ctx, user, ability),
      counter: use.blow !== undefined,
    });
  }
  if (ability.moment === "action") return performAction(ctx, use);
  const prose = ability.narrative ? ability.text : undefined;
  ctx.run.lines?.push({ type: "heading", who: user.uuid, label: ability.name, prose });
  payFor(ctx, user, ability);
  if (ability.narrative) return true;
  return ability.procedure ? procedureOf(ability.procedure)(ctx, use) : resolve(ctx, use);
}

/** Narrows the fighters that were picked or gathered to those whom an ability may touch. */
export function aim(ctx: Context, user: Fighter, ability: HeldAbility, picked: readonly Fighter[]): readonly Fighter[] {
  const { target = "self", area = 0, range = 0, count = 0, name } = ability;
  if (target === "self") return [user];
  const fits = (other: Fighter) => holds(ability.only, { self: user, other, tags: [] });
  const sided = (other: Fighter) => target !== (other.side === user.side ? "enemies" : "allies");
  const targets = area > 0 || target !== "chosen" ? picked.filter((other) => sided(other) && fits(other)) : picked;
  const most = count || (target === "chosen" && area === 0 ? 1 : Infinity);
  if (targets.length > most) forbid(ctx, "TooManyTargets", { what: name, count: most });
  for (const other of targets) {
    if (!fits(other)) forbid(ctx, "WrongTarget", { what: name, target: other.name });
    if (target === "chosen" || range + area > 0) requireRange(ctx, user, other, Math.max(MELEE_REACH, range + area));
  }
  return targets;
}

/** An ability that its holder sets out to use. */
export function act(
  ctx: Context,
  user: Fighter,
  picked: readonly Fighter[],
  ability: HeldAbility,
  options?: ActOptions,
): boolean {
  const tags = words(ability.tags);
  if (!tags.includes("helpless"))
    requireFreeOf(ctx, user, tags.includes("mental") ? ["unconscious"] : ["unconscious", "frozen"]);
  if (!holds(ability.when, { self: user, other: picked[0], tags }))
    forbid(ctx, "NotNow", { name: user.name, what: ability.name });
  const targets = aim(ctx, user, ability, picked);
  if (targets.length === 0 && ability.target === "chosen" && !ability.narrative && ability.test !== "attack") {
    forbid(ctx, "NoTarget", { what: ability.name });
  }
  return perform(ctx, { user, ability, targets, options });
}
