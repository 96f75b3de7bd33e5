// Naming a spell as it is released, and undoing it.
import { isUnasked } from "../../../../table/engine/run.ts";
import { normaliseName } from "../../../../table/engine/input.ts";
import { oppositeOf } from "../combat/choices.ts";
import { type Context, addNote, addFatigue } from "../context.ts";
import { check, meets, test } from "../dice.ts";
import type { Fighter, Power, Spell } from "../fighter.ts";
import { openTo, offer, type Offered, PASSING } from "../offers.ts";
import { figureOf, movesOf } from "../powers.ts";
import { term } from "../terms.ts";
import { rollSpeedFactor } from "../time.ts";
import { arcanaFor } from "./effects.ts";

export const identifyDc = (level: number): number => 15 + level;

/** The spells that could counter this one. Each step of `breadth` adds to those of the step before. */
function meansOf({ spells }: Fighter, power: Power, spell: Spell): Pick<Spell, "id" | "name" | "fatigue">[] {
  const breadth = figureOf(power, "breadth");
  const elements = spell.element ? [spell.element, oppositeOf(spell.element)].slice(0, Math.max(0, breadth - 1)) : [];
  const fits = ({ name, counters, element, fatigue }: Spell) =>
    [name, counters].some((one) => normaliseName(one) === normaliseName(spell.name)) ||
    (counters !== "" && normaliseName(counters) === normaliseName(spell.slug ?? "")) ||
    (element !== "" && elements.includes(element) && fatigue >= spell.fatigue);
  return [
    ...spells.filter(fits),
    ...(breadth >= 4 ? [{ id: "will", name: term("will"), fatigue: spell.fatigue }] : []),
  ];
}

function attempt(ctx: Context, { who, power }: Offered, caster: Fighter, spell: Spell): boolean {
  if (!test(ctx, who, arcanaFor(who, spell.element), identifyDc(spell.level)).success) return false;
  const means = meansOf(who, power, spell);
  if (means.length === 0) {
    addNote(ctx, who, "noCounter", { spell: spell.name });
    return false;
  }
  const options = means.map(({ id, name, fatigue }) => ({
    id,
    label: name,
    hint: { key: "IRONTITHE.Enhancements.Price.fatigue", slots: { fatigue } },
  }));
  const text = { key: "IRONTITHE.Enhancements.Offer.means", slots: { spell: spell.name } };
  const [, answer] = ctx.run.choose([{ name: "means", by: who, text, options: [...options, PASSING] }]);
  const chosen = means.find(({ id }) => id === answer);
  if (!chosen) return false;
  const held = check(ctx, caster, arcanaFor(caster, spell.element));
  const rolled = check(ctx, who, arcanaFor(who, spell.element, { [power.name]: figureOf(power, "bonus") }));
  const success = meets(ctx, rolled, { label: term("toBeat"), value: held.total + 1 });
  if (success) {
    addFatigue(ctx, who, chosen.fatigue, false);
    addNote(ctx, who, "countered", { spell: spell.name });
    if (isUnasked(ctx.run, who)) addNote(ctx, caster, "snuffed");
  }
  rollSpeedFactor(ctx, who, { speed: `1d6+${spell.level}` });
  return success;
}

/** Each opponent who can has one try. */
export function isCountered(ctx: Context, caster: Fighter, spell: Spell): boolean {
  let rivals = ctx.participants.filter((one) => one.foe !== caster.foe);
  for (;;) {
    const open = rivals.flatMap((one) => openTo(one, movesOf(one, ["counterspell"])));
    const taken = offer(ctx, "casting", open, { attacker: caster.name });
    if (!taken) return false;
    if (attempt(ctx, taken, caster, spell)) return true;
    rivals = rivals.filter((one) => one !== taken.who);
  }
}
