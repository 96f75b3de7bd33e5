// What the party window shows of the party: each member's state, what they carry and who is best at what.
import { several } from "../../table/cards/folding.ts";
import { sum } from "../../table/engine/lists.ts";
import { localize } from "../../table/i18n.ts";
import { requireSystem } from "../../table/narrow.ts";
import { byName } from "../../table/sheets/rows.ts";
import { coinOf } from "../actions/loot.ts";
import { countHeld, stacksNamed } from "../actions/workshop.ts";
import { CharacterModel } from "../models/character.ts";
import { GearModel } from "../models/items/belongings.ts";
import { SkillModel } from "../models/items/learnt.ts";
import { balanceOf } from "../rules/character/advancement.ts";
import { pointsIn } from "../rules/fighter.ts";
import { RATIONS } from "../rules/party/meals.ts";

type Holder = Actor.Implementation;

const modelFor = (actor: Holder) => requireSystem(actor, CharacterModel);
const figure = (value: number) => value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 });

export function memberView(actor: Holder): object {
  const { ledger, pools, conditions, fighter } = modelFor(actor);
  const { id, name, img } = actor;
  const held = Object.entries(conditions).filter(([, stacks]) => stacks > 0);
  const marks = [
    ...held.map(([key, stacks]) => several(localize(`IRONTITHE.Condition.${key}`), stacks)),
    ...fighter.effects.flatMap(({ light, label }) => (light ? localize("IRONTITHE.Party.Lit", { name: label }) : [])),
  ];
  return { id, name, img, xp: balanceOf(ledger), wounds: pools.wounds, marks };
}

const isLight = ({ system }: Item.Implementation) =>
  system instanceof GearModel && system.listAbilities().some(({ light }) => light);

/** Coin, rations and lights, all told. */
export function suppliesOf(holders: readonly Holder[]): Record<"coin" | "rations" | "lights", string> {
  const lights = holders.flatMap(({ items }) => items.filter((item) => isLight(item) && countHeld(item) > 0));
  const kinds = [...Map.groupBy(lights, ({ name }) => name)].map(([name, all]) =>
    several(name, sum(all.map(countHeld))),
  );
  return {
    coin: figure(sum(holders.map((one) => coinOf(one) ?? 0))),
    rations: figure(sum(holders.flatMap((one) => stacksNamed(one, RATIONS)).map(countHeld))),
    lights: kinds.join(", ") || localize("IRONTITHE.Party.None"),
  };
}

const learntBy = (party: readonly Holder[]) =>
  party.flatMap((actor) =>
    modelFor(actor)
      .owned(SkillModel)
      .map((skill) => ({ actor, skill })),
  );

const namesOf = (rows: readonly { actor: Holder }[]) => [...new Set(rows.map(({ actor }) => actor.name))].join(", ");

/** For each skill that is rolled and that anyone has learnt, those with the most points. Each field counts by itself. */
export function bestAtSkills(party: readonly Holder[]): object[] {
  const rows = learntBy(party).flatMap(({ actor, skill }) => {
    const { name } = skill.parent;
    if (skill.skill.use === "passive") return [];
    if (skill.pick !== "field") return { actor, name, points: pointsIn(modelFor(actor).fighter, skill.key) };
    return skill.choices.map((field) => ({ actor, name: `${name}: ${field}`, points: skill.pointsIn(field) }));
  });
  return [...Map.groupBy(rows, ({ name }) => name)]
    .flatMap(([name, all]) => {
      const points = Math.max(...all.map((one) => one.points));
      return points > 0 ? { name, points, who: namesOf(all.filter((one) => one.points === points)) } : [];
    })
    .sort(byName);
}

export function languagesOf(party: readonly Holder[]): object[] {
  const rows = learntBy(party).flatMap(({ actor, skill }) =>
    skill.pick === "language" ? skill.choices.slice(0, skill.rank).map((name) => ({ actor, name })) : [],
  );
  return [...Map.groupBy(rows, ({ name }) => name)].map(([name, all]) => ({ name, who: namesOf(all) })).sort(byName);
}
