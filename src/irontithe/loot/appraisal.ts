// The tests of Evaluate and its like: haggling with a shop, and examining an item.
import type { Staging } from "../../table/actions/handlers.ts";
import { setTo } from "../../table/engine/changes.ts";
import { counterOf } from "../../table/engine/state.ts";
import { requirementsUnder } from "../../table/engine/gate.ts";
import { readText, reject, requireChoice } from "../../table/engine/input.ts";
import { note } from "../../table/engine/run.ts";
import { Preview } from "../../table/engine/simulation.ts";
import { findNamed } from "../../table/rulesets/items.ts";
import { owns, readSubject, requireGm, type Subject, uuidOf } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { amongFighters, contextOf, fighterAction } from "../actions/definition.ts";
import { readRollOptions } from "../actions/fields.ts";
import { modelOf } from "../actions/enlist.ts";
import { goodsOf, observes } from "../actions/loot.ts";
import { secretOf } from "../models/items/secret.ts";
import type { RollOptions } from "../rules/character/stats.ts";
import { withSecretDv } from "../rules/checks/secret-dv.ts";
import { test, testRequirements } from "../rules/checks/test-action.ts";
import { type Examined, type Method, methodFor, reveal } from "../rules/identify.ts";
import { HAGGLE_LOST, HAGGLE_WON, haggleCounter, HAGGLING_SKILLS } from "../rules/trade.ts";
import { refusalAbout } from "./deal.ts";
import { requireShop } from "../actions/shops.ts";

const need = requirementsUnder("IRONTITHE.Loot.Refusal");

const haggle = fighterAction<RollOptions & { what: string; dv: number; shop: string; shopName: string }>({
  untargeted: true,
  plan({ options, user }) {
    const { dv, parent } = requireShop(user, readSubject(options, "shop").actor);
    const what = requireChoice(options, "skill", HAGGLING_SKILLS);
    const input = { ...readRollOptions(options), what, dv, shop: uuidOf(parent), shopName: parent.name };
    return { title: "IRONTITHE.Loot.Title.haggle", img: iconPath("two-coins"), skills: [what], input };
  },
  requires: (roles, input) => [
    ...testRequirements(contextOf(new Preview(), roles), roles.actor, [], input),
    need("uses", !counterOf(roles.actor, haggleCounter(input.shop, input.what)), "Haggled", { name: roles.actor.name }),
  ],
  play(run, roles, input) {
    const { what, shop, shopName } = input;
    const [ctx, { actor }] = [contextOf(run, roles), roles];
    const won = withSecretDv(run, () => test(ctx, actor, [], input));
    setTo(run, actor, "counters", haggleCounter(shop, what), won ? HAGGLE_WON : HAGGLE_LOST);
    note(run, actor, `IRONTITHE.Loot.Note.${won ? "haggled" : "firm"}`, {
      shop: shopName,
      percent: ctx.house.hagglePercent,
    });
    return won;
  },
});

function examined({ actor, options, user }: Staging & { actor: Subject }) {
  const holder = "holder" in options ? readSubject(options, "holder") : actor;
  const item = findNamed(goodsOf(holder.actor), readText(options, "item") ?? reject("item", undefined, "name"));
  const secret = item && secretOf(item);
  if (!item || !secret || !(owns(user, holder.actor) || observes(user, holder.actor)))
    throw refusalAbout("ItemGone", holder.actor);
  const { unidentified, cursed, dv } = secret;
  const { price } = item._source.system as { price: number };
  const input: Examined = {
    ...{ holder: uuidOf(holder.actor), id: item.id ?? "", name: item.name, trueName: item._source.name },
    ...{ price, unidentified, cursed, dv },
  };
  const face = { title: "IRONTITHE.Loot.Title.examine", img: item.img ?? undefined, holders: [holder] };
  return { face, input, compound: item.type === "consumable" };
}

const triedCounter = ({ id }: Examined) => `rest:examine ${id}` as const;

const examine = fighterAction<Examined & Method & RollOptions>({
  untargeted: true,
  plan(asked) {
    const { face, input, compound } = examined(asked);
    const { fighter } = modelOf(asked.actor);
    const method = methodFor(fighter, compound && input.unidentified, input.dv);
    const chosen = readRollOptions(asked.options);
    const roll = { ...chosen, disadvantage: chosen.disadvantage === true || method.disadvantage };
    return { ...face, skills: [method.skill ?? "evaluate"], input: { ...input, ...method, ...roll } };
  },
  requires: (roles, input) => [
    ...testRequirements(amongFighters(new Preview(), roles), roles.actor, [], {
      ...input,
      what: input.skill ?? "evaluate",
    }),
    need("uses", !input.skill || !counterOf(roles.actor, triedCounter(input)), "Examined", { name: roles.actor.name }),
  ],
  play(run, roles, input) {
    const [{ actor }, { skill: what, name, seesCurses }] = [roles, input];
    const success =
      what === undefined || withSecretDv(run, () => test(amongFighters(run, roles), actor, [], { ...input, what }));
    if (what) setTo(run, actor, "counters", triedCounter(input), 1);
    if (success) reveal(run, actor, input, seesCurses);
    else note(run, actor, "IRONTITHE.Loot.Note.baffled", { what: name });
    return success;
  },
});

/** The GM identifies an item without a roll. Any curse stays unknown. */
const identify = fighterAction<Examined>({
  bare: true,
  immediate: true,
  untargeted: true,
  plan(asked) {
    requireGm(asked.user);
    const { face, input } = examined(asked);
    return { ...face, input };
  },
  play: (run, { actor }, input) => reveal(run, actor, input, false),
});

export const APPRAISALS = { haggle, examine, identify };
