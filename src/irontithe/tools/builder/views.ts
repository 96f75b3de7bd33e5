// The data of the builder's template.
import type { Part } from "../../../table/engine/lines.ts";
import { Preview } from "../../../table/engine/simulation.ts";
import { localize, localizeText } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import { rounded } from "../../../table/sheets/numbers.ts";
import { byName, explained } from "../../../table/sheets/rows.ts";
import { iconPath } from "../../../table/system.ts";
import { quantityOf } from "../../actions/loot.ts";
import { GEAR_TYPES, catalogueKind } from "../../advancement/catalogue.ts";
import * as offers from "../../advancement/offers.ts";
import { house } from "../../house.ts";
import { BloodlineModel } from "../../models/items/bloodline.ts";
import { ArmourModel, ShieldModel } from "../../models/items/protection.ts";
import { WeaponModel } from "../../models/items/weapon.ts";
import { gain, holdingOf, trained, xpPriceOf } from "../../rules/character/advancement.ts";
import { explainAp, explainWounds } from "../../rules/character/derive.ts";
import { explain } from "../../rules/character/stats.ts";
import { movementAllowance } from "../../rules/combat/movement.ts";
import type { Fighter } from "../../rules/fighter.ts";
import { newContext } from "../../rules/new-context.ts";
import { ARCHETYPES } from "../../advancement/archetypes.ts";
import { characteristicLabel, CHARACTERISTICS, DISCIPLINE_NAMES } from "../../rules/terms.ts";
import { attackFigures, toCastFigure } from "../../sheets/actor/figures.ts";
import { modelFor } from "../../sheets/actor/scope.ts";
import { type Draft, KINDS } from "./draft.ts";
import { lotOf } from "./gear.ts";
import type { Review } from "./review.ts";

type Entered = Partial<Record<string, string>>;

export function startView(draft: Draft, { budgets }: Review, catalogue: offers.Catalogue, archetype: string): object {
  const bloodlines = [...catalogue].flatMap(([key, item]) => {
    const { name, img } = item;
    const system: object = item.system;
    if (!(system instanceof BloodlineModel)) return [];
    const facts = localize("IRONTITHE.Builder.BloodlineFacts", { wounds: system.wounds, feet: system.movement });
    return { key, name, img, hint: `${offers.offerSummary(item)} ${facts}`, pressed: Boolean(draft.taken[key]) };
  });
  const archetypes = Object.entries(ARCHETYPES).map(([key, { icon }]) => {
    const [name, hint] = ["name", "hint"].map((part) => localize(`IRONTITHE.Builder.Archetype.${key}.${part}`));
    return { key, name, hint, img: iconPath(icon), pressed: key === archetype };
  });
  const cap = house().startingPointsCap;
  return {
    pickers: [
      { action: "archetype", title: localize("IRONTITHE.Builder.Archetypes"), tiles: archetypes },
      {
        action: "bloodline",
        title: localize("TYPES.Item.bloodline"),
        tiles: bloodlines.toSorted(byName),
      },
    ],
    rule: localize("IRONTITHE.Builder.Points", { points: budgets.points.total, cap }),
    characteristics: CHARACTERISTICS.map((key) => {
      const held = draft.characteristics[key];
      return { key, name: localize(characteristicLabel(key)), held, full: held >= cap || budgets.points.left <= 0 };
    }),
  };
}

export function lessonSections(
  kind: string,
  reviewed: Review,
  catalogue: offers.Catalogue,
  entered: Entered,
): object[] {
  const learner = { ...reviewed.learner, ledger: [gain("", "start", reviewed.budgets.xp.left)] };
  return offers.sectionsOf(offers.lessonRows(catalogue, kind, learner), entered, ({ key, lesson, offer, held }) => {
    const { choices = [] } = holdingOf(learner, lesson) ?? {};
    const single = kind !== "skill";
    const xp = localize(`IRONTITHE.${held && !single ? "Builder.Next" : "Advance.Xp"}`, {
      xp: xpPriceOf(lesson, offer.rank),
    });
    const price = kind === "spell" ? localize(`IRONTITHE.${held ? "Advance.Known" : "Advance.Buy.free"}`) : xp;
    return {
      step: { single, price: single || !offer.complete ? price : "", full: offer.complete },
      fields: (lesson.pick ? choices : []).map((value, place) =>
        offers.choiceField(`choice.${place}.${key}`, lesson, choices.toSpliced(place, 1), value),
      ),
    };
  });
}

function gearChips({ system: given }: Item.Implementation, { proficiencies }: Fighter): offers.Chip[] {
  const system: object = given;
  if (system instanceof ArmourModel || system instanceof ShieldModel)
    return [{ text: `${localize("IRONTITHE.Stat.mitigation")} ${system.mitigation}` }];
  if (!(system instanceof WeaponModel)) return [];
  const what = `IRONTITHE.Category.${system.category}`;
  const skilled = proficiencies.includes(system.category);
  return [
    skilled ? { text: localize("IRONTITHE.Builder.Proficient", { what }), tone: "met" } : { text: localize(what) },
    ...(system.twoHanded ? [{ text: localize("IRONTITHE.Modifier.twoHanded") }] : []),
  ];
}

export function gearSections(draft: Draft, reviewed: Review, catalogue: offers.Catalogue, entered: Entered): object[] {
  const fighter = trained(reviewed.learner);
  const rows = [...catalogue].flatMap(([key, item]) => {
    const { price, quantity } = lotOf(item);
    const held = draft.taken[key] ?? 0;
    // What has no price is not for sale.
    if (catalogueKind(item) !== "gear" || (price === 0 && held === 0)) return [];
    const chips = [...(quantity > 1 ? [{ text: `×${quantity}` }] : []), ...gearChips(item, fighter)];
    const open = price <= reviewed.budgets.coin.left;
    return { key, item, held, open, chips, group: localize(`TYPES.Item.${item.type}`), price: rounded(price) };
  });
  const inOrder = rows.toSorted((a, b) => GEAR_TYPES.indexOf(a.item.type) - GEAR_TYPES.indexOf(b.item.type));
  return offers.sectionsOf(inOrder, entered, ({ price }) => ({
    step: { price: localize("IRONTITHE.Builder.Coin", { price }), full: false },
  }));
}

/** The budgets, the problems, and the numbers of the actor that Finish would make. */
export function summaryView({ budgets, problems, picks }: Review, actor: Actor.Implementation): object {
  const model = modelFor(actor);
  const { fighter } = model;
  const ctx = newContext({ run: new Preview(), participants: [], house: house(), skills: {}, round: 0 });
  const scope = { fighter, ctx };
  const figure = (id: string, label: string, { total, parts }: { total: number; parts: Part[] | null }) =>
    explained(id, `IRONTITHE.${label}.${id}`, id === "initiative" ? signed(total) : total, parts);
  const weapons = model.owned(WeaponModel).filter(({ equipped }) => equipped);
  return {
    budgets: Object.entries(budgets).flatMap(([id, { left, total }]) =>
      total > 0 || left < 0
        ? { id, label: localize(`IRONTITHE.Builder.Budget.${id}`), left, total, over: left < 0 }
        : [],
    ),
    figures: [
      ...CHARACTERISTICS.map((name) => figure(name, "Stat", explain(name, fighter))),
      figure("wounds", "Stat", explainWounds(fighter)),
      figure("ap", "Stat", explainAp(fighter, house())),
      figure("defense", "Stat", explain("defense", fighter)),
      figure("movement", "Stat", movementAllowance(fighter)),
      figure("physical", "Sheet.Stat", explain("mitigation", fighter, ["physical"])),
      figure("magical", "Sheet.Stat", explain("mitigation", fighter, ["magical"])),
      figure("initiative", "Stat", explain("initiative", fighter)),
    ],
    attacks: [
      ...weapons.map(({ weapon }) => ({ name: weapon.name, figures: attackFigures(scope, weapon) })),
      ...DISCIPLINE_NAMES.filter((name) => fighter.skills[name]).map((name) => ({
        name: localize(`IRONTITHE.Discipline.${name}`),
        figures: [toCastFigure(scope, name)],
      })),
    ],
    problems: problems.map(localizeText),
    cautions: weapons
      .filter(({ ammunition, supply }) => ammunition && !(supply && quantityOf(supply)))
      .map(({ parent }) => localize("IRONTITHE.Builder.NoAmmunition", { what: parent.name })),
    chosen: KINDS.filter((kind) => kind !== "bloodline").flatMap((kind) => {
      // Gear is listed as Finish would leave it, under the names that it has been given.
      const listed = kind === "gear" ? actor.items.map((item) => ({ item, count: quantityOf(item) ?? 1 })) : picks;
      const names = listed
        .filter(({ item }) => catalogueKind(item) === kind)
        .map(({ item: { name }, count }) =>
          kind === "skill" ? `${name}\u00a0${count}` : count > 1 ? `${name}\u00a0×${count}` : name,
        );
      return names.length > 0
        ? { kind, label: localize(`IRONTITHE.Advance.Tab.${kind}`), names: names.join(", ") }
        : [];
    }),
  };
}
