// The damage of a blow that has landed. Multiplying and halving come last.
import { markOwn } from "../../../../table/engine/rulings.ts";
import { diceText, parseFormula } from "../../../../table/engine/formula.ts";
import type { Part } from "../../../../table/engine/lines.ts";
import type { Context } from "../context.ts";
import { roll } from "../dice.ts";
import { openTo, offer } from "../offers.ts";
import { grants, movesOf, type Scene, totalOf } from "../powers.ts";
import { type DamageType, type Element, term } from "../terms.ts";
import type { Blow, Swing } from "./blow.ts";
import { hurt, impair } from "./harm.ts";
import type { Softening } from "./protect.ts";
import { damageBonus } from "./weapons.ts";

export const ELEMENT_DAMAGE: Record<Element, DamageType> = {
  air: "electric",
  dark: "cold",
  earth: "acid",
  fire: "fire",
  light: "sonic",
  water: "cold",
};

const MOST_DICE = 100;

/** One step for each ten levels begun, and one more for each further source of the property. */
function highCritDice(ctx: Context, { by: who, weapon }: Blow): string | undefined {
  const bought = offer(ctx, "critical", openTo(who, movesOf(who, ["highCrit"])));
  const sources = Number(weapon.highCrit === true) + totalOf(who, "critSteps") + Number(bought !== undefined);
  const steps = Math.max(1, Math.ceil(who.level / 10)) + sources - 1;
  const { count, dice } = parseFormula(weapon.critDice || weapon.damage);
  const most = Math.floor(MOST_DICE / dice.length);
  const stepped = dice.map((group) => ({ ...group, count: Math.min(most, group.count * steps) }));
  return sources > 0 && count > 0 ? diceText({ dice: stepped }) : undefined;
}

export function rollDamage(ctx: Context, blow: Blow, scene: Scene, critical: boolean): number {
  const { by: who, weapon, arrows = 1, elements = [] } = blow;
  const extra = critical ? highCritDice(ctx, blow) : undefined;
  let total = 0;
  for (let arrow = 0; arrow < arrows; arrow++) {
    const tally = damageBonus(who, weapon, scene);
    for (const [label, value] of arrow === 0 ? Object.entries(blow.damage ?? {}) : []) tally.add(label, value);
    total += Math.max(0, roll(ctx, who, "damage", term("damage"), weapon.damage, tally).total);
  }
  if (extra) total += roll(ctx, who, "damage", term("highCrit"), extra).total;
  const dice = grants(who, ["channelDice"])[0]?.value ?? "";
  for (const element of elements) total += roll(ctx, who, "damage", term(ELEMENT_DAMAGE[element]), dice).total;
  return total;
}

/** Gives the damage that was taken. */
export function dealDamage(ctx: Context, { blow, scene, critical }: Swing, soften?: Softening): number {
  const { by: who, target, weapon } = blow;
  const rolled = rollDamage(ctx, blow, scene, critical);
  const parts: Part[] = [];
  let amount = rolled;
  const alter = (part: Part) => {
    parts.push(part);
    if (!part.off) amount += part.value;
  };
  for (const { power, amount: times } of grants(who, ["multiplier"], scene)) {
    alter({
      id: scene.off && power.slug,
      label: power.name,
      value: amount * (times - 1),
      off: scene.off?.includes(power.slug),
    });
  }
  if (blow.half) alter({ label: term("halved"), value: Math.floor(amount / 2) - amount });
  markOwn(parts);
  if (soften) alter(soften(amount));
  const type = weapon.damageType;
  const [sharper, nonlethal] = [totalOf(who, "threshold", scene), scene.tags.includes("nonlethal")];
  const net = hurt(ctx, target, { rolled, parts, type, by: who, sharper, nonlethal });
  if (net > 0) impair(ctx, target, type, totalOf(who, "impairments", scene));
  return net;
}
