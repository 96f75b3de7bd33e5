// Works out what a draft comes to, and what is still illegal. The window and the executor both ask here.
import { sum } from "../../../table/engine/lists.ts";
import type { Slots, Text } from "../../../table/engine/text.ts";
import { systemsOf } from "../../../table/narrow.ts";
import { rounded } from "../../../table/sheets/numbers.ts";
import { catalogueKind } from "../../advancement/catalogue.ts";
import { holdingIn, lessonOf } from "../../advancement/learner.ts";
import { type Catalogue, requirementText } from "../../advancement/offers.ts";
import { house } from "../../house.ts";
import type { CharacterModel } from "../../models/character.ts";
import { BloodlineModel } from "../../models/items/bloodline.ts";
import { WeaponModel } from "../../models/items/weapon.ts";
import * as rules from "../../rules/character/advancement.ts";
import { has } from "../../rules/fighter.ts";
import { characteristicLabel, CHARACTERISTICS } from "../../rules/terms.ts";
import { type Draft, isBuilt, lotOf, worthOf } from "./draft.ts";

export interface Pick {
  key: string;
  item: Item.Implementation;
  count: number;
  /** For what is learnt. */
  holding?: rules.Holding;
}

export interface Budget {
  left: number;
  total: number;
}

export interface Review {
  picks: Pick[];
  /** Its ledger holds the starting XP and the GM's awards, and none of the draft's purchases. */
  learner: rules.Learner;
  budgets: Record<"points" | "xp" | "coin" | "slots", Budget>;
  problems: Text[];
}

const problem = (name: string, slots?: Slots): Text => ({ key: `IRONTITHE.Builder.Problem.${name}`, slots });
const modelsOf = <M>(picks: Pick[], model: abstract new (...args: never[]) => M) =>
  systemsOf(
    picks.map(({ item }) => item),
    model,
  );

function picksOf({ taken, choices }: Draft, catalogue: Catalogue): Pick[] {
  return Object.entries(taken).flatMap(([key, wanted = 0]) => {
    const item = catalogue.get(key);
    if (!item || wanted === 0) return [];
    const count = ["skill", "gear"].includes(catalogueKind(item)) ? wanted : 1;
    const lesson = lessonOf(item);
    const due = rules.choicesAtRank(lesson?.pick, count);
    const chosen = Array.from({ length: due }, (_, place) => choices[key]?.[place]?.trim() ?? "");
    return { key, item, count, holding: lesson && { ...lesson, rank: count, choices: chosen } };
  });
}

/** A line of the ledger for each rank. Foundations come first, so that the latest lines can be refunded first. */
export function purchasesOf({ held }: rules.Learner, newId: () => string): rules.XpEntry[] {
  const stage = ({ kind, requires }: rules.Holding) => rules.LEARNABLE.indexOf(kind) * 2 + Number(requires.length > 0);
  return held
    .toSorted((a, b) => stage(a) - stage(b))
    .flatMap((holding) =>
      Array.from({ length: holding.rank }, (_, below) => {
        const [had, due] = [below, below + 1].map((rank) => rules.choicesAtRank(holding.pick, rank));
        return rules.purchase(holding, below + 1, { id: newId(), choice: holding.choices.slice(had, due)[0] });
      }),
    );
}

function problemsOfLearning(learner: rules.Learner, catalogue: Catalogue): Text[] {
  const fighter = rules.trained(learner);
  return learner.held.flatMap((holding) => {
    const { name: what, choices } = holding;
    const unmet = rules.requirementsOf(holding, learner, fighter).filter(({ met }) => !met);
    const [fault] = choices.flatMap((one, place) => rules.faultInChoice(holding, choices.slice(0, place), one) ?? []);
    return [
      ...unmet.map((need) => problem("needs", { what, need: requirementText(need, catalogue) })),
      ...(fault ? [fault] : []),
    ];
  });
}

/** Whether it has had its starting purse, from the builder or from whoever outfitted it by hand. */
export function isOutfitted({ ledger, parent: { items } }: CharacterModel): boolean {
  const has = (kind: string) => items.some((item) => catalogueKind(item) === kind);
  return ledger.some(({ kind }) => kind === "start") || (has("skill") && has("gear"));
}

/** The starting purse is given once. After that there is the character's own coin, and what is left of the gear. */
function purseOf(character: CharacterModel): number {
  if (!isOutfitted(character)) return house().startingCoin;
  const returned = character.parent.items.filter((item) => catalogueKind(item) === "gear" && isBuilt(character, item));
  return rounded(character.coin + sum(returned.map(worthOf)));
}

/** `paid` is for a draft whose gear has been paid for by a Finish that was cut short. */
export function review(draft: Draft, character: CharacterModel, catalogue: Catalogue, paid = false): Review {
  const { startingPoints, startingPointsCap: cap, startingXp } = house();
  const picks = picksOf(draft, catalogue);
  const bloodlines = modelsOf(picks, BloodlineModel);
  const gear = picks.filter(({ item }) => catalogueKind(item) === "gear");
  const awards = character.ledger.filter(({ kind }) => kind === "award");
  const learner = {
    name: character.parent.name,
    house: house(),
    base: draft.characteristics,
    innate: bloodlines.flatMap((bloodline) => bloodline.heldAbilities({})),
    held: picks.flatMap(({ holding }) => holding ?? []),
    ledger: [rules.gain("", "start", startingXp + (bloodlines[0]?.xp ?? 0)), ...awards],
  };
  const fighter = rules.trained(learner);
  const slots = rules.slotsOf(learner, fighter);
  const budget = (total: number, spent: number) => ({ total, left: rounded(total - spent) });
  const cost = sum(gear.map(({ item, count }) => count * lotOf(item).price));
  const budgets = {
    points: budget(Math.min(startingPoints, cap * CHARACTERISTICS.length), sum(Object.values(draft.characteristics))),
    xp: budget(rules.balanceOf(learner.ledger), -rules.balanceOf(purchasesOf(learner, () => ""))),
    coin: budget(paid ? character.coin + cost : purseOf(character), cost),
    slots: budget(slots.total, slots.used),
  };
  const excess = { points: -budgets.points.left, xp: -budgets.xp.left, coin: -budgets.coin.left, slots: slots.excess };
  const problems = [
    ...(bloodlines.length === 1 ? [] : [problem("bloodline")]),
    ...(budgets.points.left > 0 ? [problem("unspent", { count: budgets.points.left })] : []),
    ...CHARACTERISTICS.filter((name) => draft.characteristics[name] > cap).map((name) =>
      problem("cap", { what: characteristicLabel(name), cap }),
    ),
    ...Object.entries(excess).flatMap(([name, count]) => (count > 0 ? problem(name, { count }) : [])),
    ...problemsOfLearning(learner, catalogue),
    ...modelsOf(picks, WeaponModel)
      .filter(({ twoHanded }) => twoHanded && has(fighter, "no-two-handed"))
      .map(({ parent }) => ({ key: "IRONTITHE.Refusal.TooHeavy", slots: { name: learner.name, what: parent.name } })),
    ...Object.entries(draft.taken).flatMap(([what, count]) =>
      count && !catalogue.has(what) ? problem("missing", { what }) : [],
    ),
  ];
  return { picks, learner, budgets, problems };
}

/** What Finish would take from the character, a line each. */
export function lossesOf(character: CharacterModel, { picks, learner }: Review): Text[] {
  const loss = (name: string, slots?: Slots): Text => ({ key: `IRONTITHE.Builder.Loss.${name}`, slots });
  const items = character.parent.items.contents.flatMap((item): Text | Text[] => {
    if (!isBuilt(character, item)) return [];
    const kept = picks.find((pick) => pick.item === item);
    if (!kept) return loss(catalogueKind(item) === "gear" ? "gear" : "item", { what: item.name });
    const { rank = 0, choices = [] } = holdingIn(item) ?? {};
    if (kept.count < rank) return loss("rank", { what: item.name, from: rank, to: kept.count });
    return choices.every((one) => kept.holding?.choices.includes(one)) ? [] : loss("choices", { what: item.name });
  });
  const points = CHARACTERISTICS.flatMap((name) => {
    const [from, to] = [character.characteristics[name], learner.base[name]];
    return from !== 0 && from !== to ? loss("rank", { what: characteristicLabel(name), from, to }) : [];
  });
  return [...points, ...items, ...(character.ledger.some(({ kind }) => kind !== "award") ? [loss("ledger")] : [])];
}
