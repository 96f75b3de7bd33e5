// What is chosen and paid for before an attack or a spell is rolled.
import { addEffect } from "../../../../table/engine/changes.ts";
import { effectOf } from "../../../../table/engine/state.ts";
import { type Requirement, firm } from "../../../../table/engine/gate.ts";
import { type Context, need, switches, addFatigue } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { notRaging } from "../offers.ts";
import { figureOf, grants, movesOf, type Scene, totalOf } from "../powers.ts";
import { type Element, ELEMENTS, term } from "../terms.ts";
import type { Blow } from "./blow.ts";
import { CASTING } from "./defences.ts";
import { recordOf } from "../../../../table/engine/lists.ts";

/** What can be switched on, apart from entries. */
export const CIRCUMSTANCES = [
  ...["charge", "pointBlank", "offHand", "nonlethal", "channelSpell", "noMaterials", "shareSpell"],
  ...ELEMENTS,
];

/** Lists the entries that could join in, with these circumstances, and pays for those that do. Gives what is on. */
export function chooseOptions(ctx: Context, scene: Scene, circumstances: readonly string[] = []): string[] {
  const { actor } = ctx;
  const options = movesOf(actor, ["option"], scene);
  const entries = Object.fromEntries(options.map(({ power }) => [power.slug, power.name]));
  const on = switches(ctx, { ...entries, ...recordOf(circumstances, term) });
  for (const { power, fatigue } of options.filter((option) => on.includes(option.power.slug))) {
    addFatigue(ctx, actor, fatigue);
    if (actor.fighting && figureOf(power, "lasts"))
      addEffect(ctx.run, actor, { id: power.slug, label: power.name, until: "turn", turns: 1 });
  }
  return on;
}

export const oppositeOf = (element: Element): Element | undefined => ELEMENTS[ELEMENTS.indexOf(element) ^ 1];

export const knowsElement = ({ spells }: Fighter, element: string): boolean =>
  spells.some((spell) => spell.element === element);

const ELEMENT_FATIGUE = 2;

/** Each element that could be channelled is a switch named after it. */
export const channelSwitches = (who: Fighter): string[] => [
  ...(grants(who, ["channelDice"]).length > 0 ? ELEMENTS.filter((element) => knowsElement(who, element)) : []),
  ...(totalOf(who, "channelSpell") > 0 && effectOf(who, CASTING) ? ["channelSpell"] : []),
];

function channelled({ actor, on }: Context, fatigue: number) {
  const elements = ELEMENTS.filter((element) => on.includes(element) && channelSwitches(actor).includes(element));
  return { elements, price: fatigue + ELEMENT_FATIGUE * elements.length };
}

export function channelRequirements(ctx: Context, fatigue: number): Requirement[] {
  const [most, { elements, price }] = [totalOf(ctx.actor, "channel"), channelled(ctx, fatigue)];
  const isOpposed = elements.some((element) => elements.some((other) => other === oppositeOf(element)));
  return [
    (price > 0 || ctx.on.includes("channelSpell")) && notRaging(ctx.actor),
    need("cost", ctx, price <= most, "channel", { most }),
    firm(need("state", ctx, !isOpposed, "opposites")),
  ];
}

export function channel(
  ctx: Context,
  fatigue: number,
  on: readonly string[],
): Pick<Blow, "damage" | "elements" | "spell"> {
  const [{ actor }, { elements, price }] = [ctx, channelled(ctx, fatigue)];
  addFatigue(ctx, actor, price);
  const [rate] = grants(actor, ["channelRate"]);
  const damage = rate && { [rate.power.name]: Math.floor((fatigue * rate.amount) / 2) };
  return { damage, elements, spell: on.includes("channelSpell") ? effectOf(actor, CASTING)?.spell : undefined };
}
