// Potions and scrolls: finishing one, using it and handing it over.
import { dropEffect } from "../../../../table/engine/changes.ts";
import type { Requirement } from "../../../../table/engine/gate.ts";
import { SQUARE_FEET } from "../../../../table/engine/geometry/grid.ts";
import type { Run } from "../../../../table/engine/run.ts";
import { hasCondition } from "../../../../table/engine/state.ts";
import { actionSpec } from "../action.ts";
import { keepFootingAndSpell } from "../combat/harm.ts";
import { addNote, atLeisure, atMost, type Context, need, reaching, refuse, targetOf } from "../context.ts";
import { test } from "../dice.ts";
import { areAllies, canReact, type Consumable, type Fighter, type TimedEffect, untied } from "../fighter.ts";
import { notRaging } from "../offers.ts";
import { term } from "../terms.ts";
import { able, beginAction, rollSpeedFactor, takeTime } from "../time.ts";
import { aimRequirements, release, spellScene } from "./cast.ts";
import { arcanaFor, landSpell } from "./effects.ts";

/** It holds all of the item's data, so that the item can be made for anyone, and alike ones share a row. */
export function stockKeyOf(item: Omit<Consumable, "quantity">): string {
  const kept = Object.keys(item).filter((key) => !["id", "slug", "quantity"].includes(key));
  return JSON.stringify(item, kept.toSorted());
}

/** Ends a timed effect. If that was the work on a potion or a scroll, the item is made. */
export function endEffect(run: Run, who: Fighter, { id, makes }: Pick<TimedEffect, "id" | "makes">): void {
  dropEffect(run, who, id);
  if (makes) run.record({ who: who.uuid, group: "stock", key: makes, delta: 1 });
}

export const workOf = (who: Fighter): TimedEffect[] => who.effects.filter(({ makes }) => makes);

const named = (item?: Consumable) => item ?? refuse("needsItem");

const handling = (ctx: Context, { name, quantity }: Consumable): Requirement[] => [
  ...able(ctx),
  ...untied(ctx.actor, "hands"),
  need("uses", ctx, quantity > 0, "noneLeft", { what: name }),
];

function spend(ctx: Context, { id, quantity }: Consumable): void {
  beginAction(ctx);
  if (quantity > 0) ctx.run.record({ who: ctx.actor.uuid, group: "stock", key: id, delta: -1, kind: "cost" });
}

const toDrink = (ctx: Context): Requirement[] => [
  atMost(ctx, 1),
  ...reaching(ctx, SQUARE_FEET),
  ...ctx.targets.map((one) =>
    need("targets", ctx, one === ctx.actor || areAllies(one, ctx.actor) || !canReact(one), "unwilling", {
      target: one.name,
    }),
  ),
];

const toRead = (ctx: Context, scroll: Consumable): Requirement[] => [
  need("state", ctx, !hasCondition(ctx.actor, "silenced"), "unable", { what: term("silenced") }),
  ...aimRequirements(ctx, scroll),
];

function drink(ctx: Context, potion: Consumable): void {
  const { actor } = ctx;
  const drinker = ctx.targets[0] ?? actor;
  addNote(ctx, drinker, "drinks", { spell: potion.name });
  keepFootingAndSpell(ctx, drinker, landSpell(ctx, actor, drinker, potion, { tags: [] }));
  takeTime(ctx, "standard");
}

function read(ctx: Context, scroll: Consumable): boolean {
  const { actor } = ctx;
  const { success } = test(ctx, actor, arcanaFor(actor, scroll.element), scroll.dc);
  const landed = success && release(ctx, scroll, spellScene(scroll));
  rollSpeedFactor(ctx, actor, { speed: scroll.ticks > 0 ? String(scroll.ticks) : [scroll.speed] });
  return landed;
}

export const CONSUMABLES = {
  finishWork: actionSpec({
    inputs: {},
    plain: true,
    requires: (ctx) => [
      ...able(ctx),
      ...untied(ctx.actor, "hands"),
      atLeisure(ctx),
      need("state", ctx, workOf(ctx.actor).length > 0, "noWork"),
    ],
    play(ctx) {
      for (const work of workOf(ctx.actor)) {
        endEffect(ctx.run, ctx.actor, work);
        addNote(ctx, ctx.actor, "finishes", { what: work.label, spell: work.note ?? "" });
      }
    },
  }),
  consume: actionSpec({
    inputs: { item: "consumable" },
    subject: "item",
    targeted: true,
    timed: true,
    plain: true,
    requires(ctx, values) {
      const item = named(values.item);
      return [
        ...handling(ctx, item),
        notRaging(ctx.actor),
        ...(item.form === "potion" ? toDrink(ctx) : toRead(ctx, item)),
      ];
    },
    play(ctx, values) {
      const item = named(values.item);
      spend(ctx, item);
      if (item.charges > 0) addNote(ctx, ctx.actor, "charged", { charges: item.charges });
      if (item.form !== "potion") return read(ctx, item);
      drink(ctx, item);
    },
  }),
  give: actionSpec({
    inputs: { item: "consumable" },
    subject: "item",
    targeted: true,
    timed: true,
    plain: true,
    requires: (ctx, { item }) => [
      ...handling(ctx, named(item)),
      atMost(ctx, 1),
      need("targets", ctx, targetOf(ctx) !== ctx.actor, "needsTarget"),
      ...(ctx.actor.fighting ? reaching(ctx, SQUARE_FEET) : []),
    ],
    play(ctx, values) {
      const [item, target] = [named(values.item), targetOf(ctx)];
      spend(ctx, item);
      ctx.run.record({ who: target.uuid, group: "stock", key: stockKeyOf(item), delta: 1 });
      addNote(ctx, ctx.actor, "gives", { form: term(item.form), spell: item.name, target: target.name });
      takeTime(ctx, "swift");
    },
  }),
};
