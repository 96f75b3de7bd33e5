// Arcana, Culture and Deception.
import { type Context, addNote, need } from "../context.ts";
import { type Check, check, meets, test } from "../dice.ts";
import { identifyDc } from "../magic/counterspell.ts";
import { arcanaFor } from "../magic/effects.ts";
import { tagsOf } from "../powers.ts";
import { ELEMENTS, term } from "../terms.ts";
import { firm } from "../../../../table/engine/gate.ts";
import { task, ANY_TIME, AT_LEISURE } from "./demands.ts";

const OPINIONS = ["hate", "dislike", "neutral", "like", "esteem"] as const;
const MANNERS: Check = { discipline: "culture", attribute: "persona" };
const LYING: Check = { discipline: "deception", attribute: "persona" };
const NOTICING: Check = { discipline: "perception", attribute: "wisdom" };

const recall = (ctx: Context, dc: number, tags: string[] = []) =>
  test(ctx, ctx.actor, { discipline: "culture", attribute: "intelligence", tags }, dc).success;

export const ARCANA_TASKS = {
  identify: task(ANY_TIME, {
    inputs: { level: 1, element: ["none", ...ELEMENTS] },
    play: (ctx, { level, element }) => test(ctx, ctx.actor, arcanaFor(ctx.actor, element), identifyDc(level)).success,
  }),
};

export const CULTURE_TASKS = {
  rumours: task(AT_LEISURE, {
    inputs: { dc: 10, paid: false },
    play: (ctx, { dc, paid }) =>
      test(ctx, ctx.actor, { ...MANNERS, parts: { [term("paid")]: paid ? 2 : 0 } }, dc).success,
  }),
  influence: task(AT_LEISURE, {
    inputs: { dc: 10, opinion: ["neutral", "hate", "dislike", "like", "esteem"] },
    play(ctx, { dc, opinion }) {
      const { success, margin } = test(ctx, ctx.actor, MANNERS, dc);
      const step = success ? 1 : margin <= -5 ? -1 : 0;
      addNote(ctx, ctx.actor, "opinion", { opinion: term(OPINIONS[OPINIONS.indexOf(opinion) + step] ?? opinion) });
      return success;
    },
  }),
  knowledge: task(ANY_TIME, {
    inputs: { dc: 10, standIn: false },
    play: (ctx, { dc, standIn }) => recall(ctx, standIn ? 2 * dc : dc),
  }),
  religion: task(ANY_TIME, {
    inputs: { dc: 10, ownFaith: false },
    play: (ctx, { dc, ownFaith }) => recall(ctx, dc, tagsOf({ religion: true, ownFaith })),
  }),
};

export const DECEPTION_TASKS = {
  bluff: task(ANY_TIME, {
    inputs: {},
    targeted: true,
    requires: (ctx) => [firm(need("targets", ctx, ctx.targets.length > 0, "needsTarget"))],
    play(ctx) {
      const lie = check(ctx, ctx.actor, LYING);
      const fooled = ctx.targets.map((owner) =>
        meets(ctx, lie, { label: term("toBeat"), value: check(ctx, owner, NOTICING).total + 1, owner }),
      );
      return fooled.includes(true);
    },
  }),
  innuendo: task(ANY_TIME, {
    inputs: { complex: false },
    targeted: true,
    play(ctx, { complex }) {
      const dc = complex ? 20 : 15;
      const { success, total, margin } = test(ctx, ctx.actor, LYING, dc);
      for (const listener of success || margin <= -5 ? ctx.targets : []) {
        if (test(ctx, listener, NOTICING, success ? total : dc).success)
          addNote(ctx, listener, success ? "understands" : "misunderstands");
      }
      return success;
    },
  }),
};
