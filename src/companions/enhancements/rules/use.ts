// Using an entry from the sheet. One with an action of its own plays that, and any other is made by hand.
import { addEffect } from "../../../table/engine/changes.ts";
import { SQUARE_FEET } from "../../../table/engine/geometry/grid.ts";
import { counterOf, effectOf, hasCondition } from "../../../table/engine/state.ts";
import { type Requirement, firm } from "../../../table/engine/gate.ts";
import { byHand, byHandRequirements } from "./by-hand.ts";
import { manoeuvre } from "./combat/answers.ts";
import { attackRequirements, finishAttack, makeAttack, wielding } from "./combat/attack.ts";
import { sceneOf } from "./combat/blow.ts";
import { chooseOptions, knowsElement } from "./combat/choices.ts";
import { hurdleOf } from "./combat/defences.ts";
import { knockDown } from "./combat/openings.ts";
import { strike } from "./combat/strike.ts";
import { isHeld, meleeWeaponOf, weaponsOf } from "./combat/weapons.ts";
import {
  addNote,
  atLeisure,
  atMost,
  type Context,
  familiarOf,
  need,
  reaching,
  refuse,
  targetOf,
  addFatigue,
} from "./context.ts";
import { actionSpec, type Values } from "./action.ts";
import { check, meets } from "./dice.ts";
import { type Fighter, impairmentCounter, type Power, toReact, untied, type Weapon } from "./fighter.ts";
import { fatigueFor } from "./magic/cast.ts";
import { stockKeyOf } from "./magic/consumables.ts";
import { elementalBurst, turnUndead } from "./magic/waves.ts";
import { notRaging } from "./offers.ts";
import { defianceId, figureOf, type Move, movesOf } from "./powers.ts";
import { spendGold } from "./purse.ts";
import { DAMAGE_TYPES, type Element, ELEMENTS, term } from "./terms.ts";
import { able, beginAction, takeTime } from "./time.ts";
import { ACTIONS, type MoveWord, REACTIONS } from "./vocabulary.ts";
import { reportHeading, type RuleResult } from "../../../table/engine/run.ts";

const TIERS = ["firstTier", "secondTier", "thirdTier"] as const;

const INPUTS = {
  entry: "entry",
  spell: "spell",
  charges: 0,
  element: ["auto", ...ELEMENTS],
  impairment: ["auto", ...DAMAGE_TYPES, "all"],
  second: ["none", ...DAMAGE_TYPES],
  tier: ["highestTier", ...TIERS],
} as const;

type Using = [ctx: Context, move: Move, values: Values<typeof INPUTS>];

interface Use {
  requires?(...using: Using): Requirement[];
  play(...using: Using): RuleResult;
}

const MOVES: readonly string[] = [...ACTIONS, ...REACTIONS];

/** An entry's actions and reactions, whatever the situation. */
export const movesIn = (power: Power): Move[] =>
  power.rules.flatMap(({ word, value }) =>
    MOVES.includes(word) ? { power, word: word as MoveWord, fatigue: Number(value) } : [],
  );

const unheld = (ctx: Context, { slug, name }: Power) =>
  need("uses", ctx, !effectOf(ctx.actor, slug), "already", { what: name });

const stance: Use = {
  requires: (ctx, { power }) => [toReact(ctx.actor), unheld(ctx, power)],
  play(ctx, { power, fatigue }) {
    const { slug: id, name: label } = power;
    addFatigue(ctx, ctx.actor, fatigue);
    addEffect(ctx.run, ctx.actor, { id, label, until: "encounter", binding: figureOf(power, "binding") > 0 });
  },
};

function weaponSuiting(ctx: Context, power: Power): Weapon | undefined {
  const { actor, targets } = ctx;
  return weaponsOf(actor).find((weapon) => {
    const scene = sceneOf(ctx, { by: actor, weapon, target: targets[0] });
    return isHeld(actor, weapon) && movesOf(actor, ["option"], scene).some((open) => open.power.id === power.id);
  });
}

const ANY_SPELL = { tags: ["spell", "verbal", "somatic", "release", "damaging", "direct"] };

const suitsSpell = (who: Fighter, power: Power) =>
  movesOf(who, ["option"], ANY_SPELL).some((one) => one.power === power);

/** Attacks with the option on. A spell's is only paid for. */
const option: Use = {
  requires(ctx, { power }) {
    const weapon = weaponSuiting(ctx, power);
    return weapon
      ? attackRequirements(ctx, { weapon })
      : [...able(ctx), need("state", ctx, suitsSpell(ctx.actor, power), "unsuited", { what: power.name })];
  },
  play(ctx, { power, fatigue }) {
    const weapon = weaponSuiting(ctx, power);
    if (weapon) return makeAttack({ ...ctx, on: [...ctx.on, power.slug] }, { weapon });
    addFatigue(ctx, ctx.actor, fatigue);
    return true;
  },
};

const both: Use = {
  requires: (ctx) => attackRequirements(ctx, { style: "both" }),
  play: (ctx) => makeAttack(ctx, { style: "both" }),
};

const bulk = ({ place, small }: Fighter) => (place?.body.width ?? 1) - Number(small) / 2;

const slip: Use = {
  requires(ctx) {
    const [{ actor }, target] = [ctx, targetOf(ctx)];
    return [
      ...able(ctx),
      atMost(ctx, 1),
      ...untied(actor, "feet"),
      ...wielding(ctx, { ...meleeWeaponOf(actor), range: 5 }, [target]),
      need("targets", ctx, bulk(target) <= bulk(actor), "tooLarge", { target: target.name }),
    ];
  },
  play(ctx, { fatigue }) {
    const [{ actor }, target, weapon] = [ctx, targetOf(ctx), meleeWeaponOf(ctx.actor)];
    beginAction(ctx);
    addFatigue(ctx, actor, fatigue);
    const success = manoeuvre(ctx, { by: actor, weapon, target }, "celerity", 0, () =>
      addNote(ctx, actor, "slips", { target: target.name }),
    );
    finishAttack(ctx, [weapon]);
    return success;
  },
};

const trample: Use = {
  requires: (ctx) => [
    ...able(ctx),
    need("state", ctx, hasCondition(ctx.actor, "mounted"), "notMounted"),
    ...untied(ctx.actor, "hands"),
    atMost(ctx, 1),
    ...reaching(ctx, SQUARE_FEET),
  ],
  play(ctx) {
    const [{ actor, participants }, target] = [ctx, targetOf(ctx)];
    beginAction(ctx);
    const rolled = check(ctx, actor, { discipline: "nature", attribute: "dexterity" });
    const success = meets(ctx, rolled, hurdleOf(target, "vigor", actor));
    const mount = participants.find(({ uuid }) => uuid === actor.mount);
    if (success) knockDown(ctx, target);
    if (success && mount) {
      reportHeading(ctx.run, mount, meleeWeaponOf(mount).name);
      strike(ctx, { by: mount, weapon: meleeWeaponOf(mount), target });
    }
    takeTime(ctx, "standard");
    return success;
  },
};

/** The impairments that are named and held, and the move that defies so many. */
function defianceOf(...[{ actor }, { power }, { impairment, second }]: Using) {
  const held = DAMAGE_TYPES.filter((type) => counterOf(actor, impairmentCounter(type)) > 0);
  const named = [impairment === "auto" ? held[0] : impairment, second];
  const types = held.filter((type) => impairment === "all" || named.includes(type));
  const word = types.length === 1 ? "defy" : types.length === 2 ? "defyTwo" : "defyAll";
  return { types, move: movesIn(power).find((move) => move.word === word) };
}

const defy: Use = {
  requires(ctx, ...given) {
    const { types, move } = defianceOf(ctx, ...given);
    const unfit =
      need("state", ctx, types.length > 0, "noImpairment") ?? need("state", ctx, move !== undefined, "untrained");
    return [...able(ctx), firm(unfit)];
  },
  play(ctx, ...given) {
    const [{ run, actor }, { types, move }, label] = [ctx, defianceOf(ctx, ...given), given[0].power.name];
    addFatigue(ctx, actor, move?.fatigue ?? 0);
    for (const type of types)
      addEffect(run, actor, { id: defianceId(type), label, note: term(type), until: "turn", turns: 1 });
  },
};

const firstSpell = ({ actor }: Context) => actor.spells[0] ?? refuse("needsSpell");

/** An entry that stores only spells for one creature makes potions. Any other makes scrolls. */
const formOf = ({ rules }: Power) => (rules.some(({ when }) => when === "direct") ? "potion" : "scroll");

const store: Use = {
  requires: (ctx, { power }, { spell = firstSpell(ctx) }) => [
    ...able(ctx),
    ...untied(ctx.actor, "hands"),
    notRaging(ctx.actor),
    atLeisure(ctx),
    need("state", ctx, !spell.area || formOf(power) === "scroll", "notDirect", {
      spell: spell.name,
    }),
    unheld(ctx, power),
  ],
  play(ctx, { power }, { spell = firstSpell(ctx), charges }) {
    const { actor } = ctx;
    const [hours, locked] = [spell.fatigue + charges, fatigueFor(actor, spell) + charges];
    addFatigue(ctx, actor, locked);
    const makes = stockKeyOf({ ...spell, form: formOf(power), charges });
    addEffect(ctx.run, actor, { id: power.slug, label: power.name, note: spell.name, locked, makes });
    const gold = hours * figureOf(power, "price");
    addNote(ctx, actor, "stores", { spell: spell.name, gold, hours, locked });
    spendGold(ctx, gold);
  },
};

function pay(ctx: Context, move: Move): string[] {
  beginAction(ctx);
  addFatigue(ctx, ctx.actor, move.fatigue);
  return chooseOptions(ctx, { tags: ["damaging"] });
}

const elementOf = ({ actor }: Context, named: Element | "auto"): Element =>
  named === "auto" ? (actor.spells.flatMap((spell) => spell.element || [])[0] ?? "air") : named;

const burst: Use = {
  requires(ctx, _move, values) {
    const element = elementOf(ctx, values.element);
    const knows = need("state", ctx, knowsElement(ctx.actor, element), "element", { what: term(element) });
    return [...able(ctx), knows, notRaging(ctx.actor)];
  },
  play: (ctx, move, { element }) => elementalBurst(ctx, move.power, pay(ctx, move), elementOf(ctx, element)),
};

const rulesAt = ({ rules, tiers = [] }: Power, tier: Using[2]["tier"]) =>
  tier === "highestTier" ? rules : tiers[TIERS.indexOf(tier)];

const summon: Use = {
  requires: (ctx, { power }, { tier }) => [
    ...able(ctx),
    ...untied(ctx.actor, "hands"),
    notRaging(ctx.actor),
    atLeisure(ctx),
    need("state", ctx, rulesAt(power, tier) !== undefined, "untrained"),
    need("uses", ctx, !ctx.actor.master && !familiarOf(ctx.participants, ctx.actor), "oneFamiliar"),
  ],
  play(ctx, { power }, { tier }) {
    const chosen = { ...power, rules: rulesAt(power, tier) ?? power.rules };
    const [gold, days] = [figureOf(chosen, "price"), figureOf(chosen, "days")];
    addNote(ctx, ctx.actor, "summons", { gold, days, hp: Math.floor((ctx.actor.maxima.hp ?? 0) / 2) });
    spendGold(ctx, gold);
  },
};

function study(ctx: Context, { power }: Move): void {
  const saved = Math.floor(Math.max(0, ctx.actor.attributes.intelligence) / 2);
  addNote(ctx, ctx.actor, "studies", { weeks: Math.max(1, figureOf(power, "weeks") - saved) });
}

const USES: Partial<Record<MoveWord, Use>> = {
  stance,
  option,
  both,
  multistrike: both,
  slip,
  trample,
  store,
  burst,
  turn: {
    requires: (ctx) => [...able(ctx), notRaging(ctx.actor)],
    play: (ctx, move) => turnUndead(ctx, move.power, pay(ctx, move)),
  },
  defy,
  summon,
  study: { requires: (ctx) => [...able(ctx), atLeisure(ctx)], play: study },
};

const useOf = ({ word }: Move): Use => USES[word] ?? { requires: byHandRequirements, play: byHand };

/** Nothing, for an entry that is always at work. */
function moveOf(entry: Power = refuse("needsEntry")): Move | undefined {
  const moves = movesIn(entry);
  return moves.find(({ word }) => word === "option") ?? moves[0];
}

export const use = actionSpec({
  inputs: INPUTS,
  subject: "entry",
  targeted: true,
  timed: true,
  plain: true,
  asks(_who, { entry }) {
    const does = (word: MoveWord) => entry?.rules.some((rule) => rule.word === word) === true;
    return {
      spell: does("store"),
      charges: does("store"),
      element: does("burst"),
      impairment: does("defy"),
      second: does("defyTwo"),
      tier: (entry?.tiers?.length ?? 0) > 1,
    };
  },
  requires(ctx, values) {
    const move = moveOf(values.entry);
    return (move && useOf(move).requires?.(ctx, move, values)) ?? [];
  },
  play(ctx, values) {
    const move = moveOf(values.entry);
    return !move || useOf(move).play(ctx, move, values);
  },
});
