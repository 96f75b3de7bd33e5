// Using an entry from the sheet. One with an action of its own plays that, and any other is made by hand.
import { addEffect, counterOf, effectOf } from "../../../table/engine/changes.ts";
import { admit } from "../../../table/engine/gate.ts";
import { byHand } from "./by-hand.ts";
import { manoeuvre } from "./combat/answers.ts";
import { finish, makeAttack, wielding } from "./combat/attack.ts";
import { sceneOf } from "./combat/blow.ts";
import { chooseOptions } from "./combat/choices.ts";
import { hurdleOf } from "./combat/defences.ts";
import { knockDown } from "./combat/openings.ts";
import { strike } from "./combat/strike.ts";
import { isHeld, meleeWeaponOf, weaponsOf } from "./combat/weapons.ts";
import { type Context, heading, insist, addNote, refuse, targetOf, tire } from "./context.ts";
import { actionSpec, type Values } from "./action.ts";
import { check, meets } from "./dice.ts";
import { canReact, type Fighter, has, impairmentCounter, type Power } from "./fighter.ts";
import { fatigueFor } from "./magic/cast.ts";
import { elementalBurst, turnUndead } from "./magic/waves.ts";
import { defianceId, figureOf, type Move, movesOf } from "./powers.ts";
import { spendGold } from "./purse.ts";
import { DAMAGE_TYPES, ELEMENTS, term } from "./terms.ts";
import { act, takeTime } from "./time.ts";
import { ACTIONS, type MoveWord, REACTIONS } from "./vocabulary.ts";

const INPUTS = {
  entry: "entry",
  spell: "spell",
  charges: 0,
  element: ["auto", ...ELEMENTS],
  impairment: ["auto", ...DAMAGE_TYPES, "all"],
  second: ["none", ...DAMAGE_TYPES],
} as const;

type Use = (ctx: Context, move: Move, values: Values<typeof INPUTS>) => boolean;

const MOVES: readonly string[] = [...ACTIONS, ...REACTIONS];

/** An entry's actions and reactions, whatever the situation. */
export const movesIn = (power: Power): Move[] =>
  power.rules.flatMap(({ word, value }) =>
    MOVES.includes(word) ? { power, word: word as MoveWord, fatigue: Number(value) } : [],
  );

const stance: Use = (ctx, { power, fatigue }) => {
  const { slug: id, name: label } = power;
  insist("state", ctx, canReact(ctx.actor), "cannotReact");
  insist("uses", ctx, !effectOf(ctx.actor, id), "already", { what: label });
  tire(ctx, ctx.actor, fatigue);
  addEffect(ctx.run, ctx.actor, { id, label, until: "encounter", binding: figureOf(power, "binding") > 0 });
  return true;
};

/** Attacks with the option on. One that suits no weapon in hand, such as a spell's, is only paid for. */
const option: Use = (ctx, move) => {
  const [{ actor, targets }, { power }] = [ctx, move];
  const weapon = weaponsOf(actor).find((one) => {
    const scene = sceneOf(ctx, { by: actor, weapon: one, target: targets[0] });
    return isHeld(actor, one) && movesOf(actor, ["option"], scene).some((open) => open.power.id === power.id);
  });
  if (weapon) return makeAttack({ ...ctx, on: [...ctx.on, power.slug] }, { weapon });
  tire(ctx, actor, move.fatigue);
  return true;
};

const both: Use = (ctx) => makeAttack(ctx, { style: "both" });

const slip: Use = (ctx, { fatigue }) => {
  const [{ actor }, target, weapon] = [ctx, targetOf(ctx), meleeWeaponOf(ctx.actor)];
  const bulk = ({ place, small }: Fighter) => (place?.body.width ?? 1) - Number(small) / 2;
  act(ctx);
  admit(ctx, wielding(ctx, { ...weapon, range: 5 }, [target]));
  insist("targets", ctx, bulk(target) <= bulk(actor), "tooLarge", { target: target.name });
  tire(ctx, actor, fatigue);
  const success = manoeuvre(ctx, { by: actor, weapon, target }, "celerity", 0, () =>
    addNote(ctx, actor, "slips", { target: target.name }),
  );
  finish(ctx, [weapon]);
  return success;
};

const trample: Use = (ctx) => {
  const [{ actor, participants }, target] = [ctx, targetOf(ctx)];
  act(ctx);
  insist("state", ctx, has(actor, "mounted"), "notMounted");
  const success = meets(
    ctx,
    check(ctx, actor, { discipline: "nature", attribute: "dexterity" }),
    hurdleOf(target, "vigor", actor),
  );
  const mount = participants.find(({ uuid }) => uuid === actor.mount);
  if (success) knockDown(ctx, target);
  if (success && mount) {
    heading(ctx, mount, meleeWeaponOf(mount).name);
    strike(ctx, { by: mount, weapon: meleeWeaponOf(mount), target });
  }
  takeTime(ctx, "standard");
  return success;
};

const defy: Use = (ctx, { power }, { impairment, second }) => {
  const { actor } = ctx;
  const held = DAMAGE_TYPES.filter((type) => counterOf(actor, impairmentCounter(type)) > 0);
  const named = [impairment === "auto" ? held[0] : impairment, second];
  const types = held.filter((type) => impairment === "all" || named.includes(type));
  if (types.length === 0) refuse("noImpairment", { name: actor.name });
  const word = types.length === 1 ? "defy" : types.length === 2 ? "defyTwo" : "defyAll";
  tire(
    ctx,
    actor,
    (movesIn(power).find((move) => move.word === word) ?? refuse("untrained", { name: actor.name })).fatigue,
  );
  for (const type of types)
    addEffect(ctx.run, actor, { id: defianceId(type), label: power.name, note: term(type), until: "turn" });
  return true;
};

const store: Use = (ctx, { power }, { spell = ctx.actor.spells[0] ?? refuse("needsSpell"), charges }) => {
  const { actor } = ctx;
  insist("state", ctx, !spell.area || !power.rules.some(({ when }) => when === "direct"), "notDirect", {
    spell: spell.name,
  });
  insist("uses", ctx, !effectOf(actor, power.slug), "already", { what: power.name });
  const [hours, locked] = [spell.fatigue + charges, fatigueFor(actor, spell) + charges];
  tire(ctx, actor, locked);
  addEffect(ctx.run, actor, { id: power.slug, label: power.name, note: spell.name, locked });
  const gold = hours * figureOf(power, "price");
  addNote(ctx, actor, "stores", { spell: spell.name, gold, hours, locked });
  spendGold(ctx, gold);
  return true;
};

function pay(ctx: Context, move: Move): string[] {
  act(ctx);
  tire(ctx, ctx.actor, move.fatigue);
  return chooseOptions(ctx, { tags: ["damaging"] });
}

const USES: Partial<Record<MoveWord, Use>> = {
  stance,
  option,
  both,
  multistrike: both,
  slip,
  trample,
  defy,
  store,
  turn: (ctx, move) => turnUndead(ctx, move.power, pay(ctx, move)),
  burst(ctx, move, { element }) {
    const known = ctx.actor.spells.flatMap((spell) => spell.element || []);
    return elementalBurst(ctx, move.power, pay(ctx, move), element === "auto" ? (known[0] ?? "air") : element);
  },
  summon(ctx, { power }) {
    const [gold, days] = [figureOf(power, "price"), figureOf(power, "days")];
    addNote(ctx, ctx.actor, "summons", { gold, days, hp: Math.floor((ctx.actor.maxima.hp ?? 0) / 2) });
    spendGold(ctx, gold);
    return true;
  },
  study(ctx, { power }) {
    const saved = Math.floor(Math.max(0, ctx.actor.attributes.intelligence) / 2);
    addNote(ctx, ctx.actor, "studies", { weeks: Math.max(1, figureOf(power, "weeks") - saved) });
    return true;
  },
};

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
    };
  },
  play(ctx, values) {
    const moves = movesIn(values.entry ?? refuse("needsEntry"));
    const move = moves.find(({ word }) => word === "option") ?? moves[0];
    return !move || (USES[move.word] ?? byHand)(ctx, move, values);
  },
});
