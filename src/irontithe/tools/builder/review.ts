// Works out what a draft comes to, and what is still illegal. The window and the executor both ask here.
import { isSameJson } from "../../../table/engine/json.ts";
import { sum } from "../../../table/engine/lists.ts";
import type { Slots, Text } from "../../../table/engine/text.ts";
import { systemsOf } from "../../../table/narrow.ts";
import { rounded } from "../../../table/sheets/numbers.ts";
import { quantityOf } from "../../actions/loot.ts";
import { catalogueKind } from "../../advancement/catalogue.ts";
import { holdingIn, learnerOf, lessonOf } from "../../advancement/learner.ts";
import { type Catalogue, requirementText } from "../../advancement/offers.ts";
import { startOf } from "../../advancement/path.ts";
import { house } from "../../house.ts";
import type { CharacterModel } from "../../models/character.ts";
import { BloodlineModel } from "../../models/items/bloodline.ts";
import { WeaponModel } from "../../models/items/weapon.ts";
import * as rules from "../../rules/character/advancement.ts";
import { has } from "../../rules/fighter.ts";
import { characteristicLabel, CHARACTERISTICS } from "../../rules/terms.ts";
import { type Draft, fromCharacter, learntBy } from "./draft.ts";
import { kitOf, type Trade, tradeFor, worthOf } from "./gear.ts";
import { ledgerAfter } from "./ledger.ts";

export interface DraftPick {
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
  picks: DraftPick[];
  /** As it would be after Finish. The new lines of its ledger have no id. */
  learner: rules.Learner;
  trade: Trade;
  /** What it has learnt or was born with, and would lose. */
  dropped: Item.Implementation[];
  /** Its coin after Finish. */
  coin: number;
  budgets: Record<"points" | "xp" | "coin" | "slots", Budget>;
  problems: Text[];
}

const problem = (name: string, slots?: Slots): Text => ({ key: `IRONTITHE.Builder.Problem.${name}`, slots });

function picksOf({ taken, choices }: Draft, catalogue: Catalogue): DraftPick[] {
  return Object.entries(taken).flatMap(([key, wanted = 0]) => {
    const item = catalogue.get(key);
    if (!item || wanted === 0) return [];
    const count = ["skill", "gear"].includes(catalogueKind(item)) ? wanted : 1;
    const lesson = lessonOf(item);
    const own = item.parent ? holdingIn(item) : undefined;
    const isUntouched = own?.rank === count && isSameJson(own.choices, choices[key] ?? []);
    if (isUntouched) return { key, item, count, holding: own };
    const due = rules.choicesAtRank(lesson?.pick, count);
    const chosen = Array.from({ length: due }, (_, place) => choices[key]?.[place]?.trim() ?? "");
    return { key, item, count, holding: lesson && { ...lesson, rank: count, choices: chosen } };
  });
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

/** Whether it has had its starting purse: from the builder, or by hand, if it has skills and half a purse's worth. */
function isOutfitted({ ledger, kit, coin, parent: { items } }: CharacterModel): boolean {
  if (startOf(ledger) || kit.items.length > 0) return true;
  const wealth = coin + sum(items.filter((item) => catalogueKind(item) === "gear").map(worthOf));
  return items.some(({ type }) => type === "skill") && wealth >= house().startingCoin / 2;
}

/** The starting XP stay as they were given, but for what a change of bloodline adds or takes. */
function startFor(character: CharacterModel, bloodlineXp: number, paid: boolean): rules.XpEntry {
  const given = startOf(character.ledger);
  if (!given) return rules.gain("", "start", house().startingXp + bloodlineXp);
  return paid ? given : { ...given, xp: given.xp + bloodlineXp - (character.bloodline?.xp ?? 0) };
}

function evaluateDraft(draft: Draft, character: CharacterModel, catalogue: Catalogue, paid: boolean): Review {
  const { startingPoints, startingPointsCap: cap, startingCoin } = house();
  const picks = picksOf(draft, catalogue);
  const items = picks.map(({ item }) => item);
  const bloodlines = systemsOf(items, BloodlineModel);
  const drafted = {
    name: character.parent.name,
    house: house(),
    base: draft.characteristics,
    innate: bloodlines.flatMap((bloodline) => bloodline.heldAbilities({})),
    held: picks.flatMap(({ holding }) => holding ?? []),
    ledger: [],
  };
  const start = { ...startFor(character, bloodlines[0]?.xp ?? 0, paid), slug: draft.archetype };
  const learner = { ...drafted, ledger: ledgerAfter(learnerOf(character), drafted, start) };
  const fighter = rules.trained(learner);
  const slots = rules.slotsOf(learner, fighter);
  const kit = kitOf(character, catalogue);
  const trade = tradeFor(draft.taken, kit, catalogue);
  const outfitted = isOutfitted(character);
  const purse = outfitted ? character.coin : startingCoin;
  const left = rounded(purse - (paid ? 0 : trade.cost));
  const budget = (total: number, spent: number) => ({ total, left: rounded(total - spent) });
  const spentXp = -rules.balanceOf(learner.ledger.filter(rules.isPurchase));
  const budgets = {
    points: budget(Math.min(startingPoints, cap * CHARACTERISTICS.length), sum(Object.values(draft.characteristics))),
    xp: budget(rules.balanceOf(learner.ledger) + spentXp, spentXp),
    coin: { total: rounded(purse + sum([...kit.values()].flat().map(worthOf))), left },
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
    ...systemsOf(items, WeaponModel)
      .filter(({ twoHanded }) => twoHanded && has(fighter, "no-two-handed"))
      .map(({ parent }) => ({ key: "IRONTITHE.Refusal.TooHeavy", slots: { name: learner.name, what: parent.name } })),
    ...Object.entries(draft.taken).flatMap(([what, count]) =>
      count && !catalogue.has(what) ? problem("missing", { what }) : [],
    ),
  ];
  const dropped = [...learntBy(character)].flatMap(([key, items]) =>
    draft.taken[key] ? [] : items.filter((item) => holdingIn(item)?.rank !== 0),
  );
  const coin = rounded(left + (outfitted ? 0 : character.coin));
  return { picks, learner, trade, dropped, coin, budgets, problems };
}

/**
 * `paid` is for a draft that has been paid for by a Finish that was cut short. What the GM has allowed a character
 * since its first build is no problem, as long as the draft makes it no worse.
 */
export function review(draft: Draft, character: CharacterModel, catalogue: Catalogue, paid = false): Review {
  const reviewed = evaluateDraft(draft, character, catalogue, paid);
  if (reviewed.problems.length === 0 || !startOf(character.ledger)) return reviewed;
  const standing = evaluateDraft(fromCharacter(character, catalogue), character, catalogue, paid).problems;
  const allowed = new Set(standing.map((one) => JSON.stringify(one)));
  return { ...reviewed, problems: reviewed.problems.filter((one) => !allowed.has(JSON.stringify(one))) };
}

/** What Finish would take from the character, a line each. */
export function lossesOf(character: CharacterModel, { picks, learner, trade, dropped }: Review): Text[] {
  const loss = (name: string, slots?: Slots): Text => ({ key: `IRONTITHE.Builder.Loss.${name}`, slots });
  const items = character.parent.items.contents.flatMap((item): Text | Text[] => {
    if (dropped.includes(item)) return loss("item", { what: item.name });
    const [from, to] = [quantityOf(item) ?? 1, trade.quantities.get(item) ?? Infinity];
    if (to < from) return to === 0 ? loss("gear", { what: item.name }) : loss("rank", { what: item.name, from, to });
    const kept = picks.find((pick) => pick.item === item);
    if (!kept) return [];
    const { rank = 0, choices = [] } = holdingIn(item) ?? {};
    if (kept.count < rank) return loss("rank", { what: item.name, from: rank, to: kept.count });
    return choices.every((one) => kept.holding?.choices.includes(one)) ? [] : loss("choices", { what: item.name });
  });
  const points = CHARACTERISTICS.flatMap((name) => {
    const [from, to] = [character.characteristics[name], learner.base[name]];
    return from !== 0 && from !== to ? loss("rank", { what: characteristicLabel(name), from, to }) : [];
  });
  return [...points, ...items];
}
