// The page that a fight is played from.
import { effectOf } from "../../../table/engine/state.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { localize, localizeLabel } from "../../../table/i18n.ts";
import { sourcesOf } from "../../../table/parts.ts";
import type { Page } from "../../../table/rulesets/sheet-plan.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { Figure, Row } from "../../../table/sheets/rows.ts";
import { iconPath } from "../../../table/system.ts";
import { actionLabel } from "../actions/options.ts";
import { ICONS } from "../icons.ts";
import { addAttackTerms, damageOf } from "../rules/attack.ts";
import { mayIgnorePain, mayPullThrough, mayRegather } from "../rules/breath.ts";
import { defenceLabel, defencePool, defencesOf } from "../rules/defence.ts";
import { type Hero, skillLabel, UNARMED, type Weapon, weaponsOf } from "../rules/hero.ts";
import { poolOf } from "../rules/pools.ts";
import { PIN, type Skill } from "../rules/table.ts";
import { weaponOf } from "../rules/talents.ts";
import { ownedBy } from "../traits.ts";
import { unlabelledCoins, coins, denseSection, figure, heroOn, section } from "./reading.ts";

export function weaponFigures(hero: Hero, weapon: Weapon): Figure[] {
  const [pool, parts] = [poolOf(hero, weapon.skill), damageOf(hero, weapon).filter(({ value }) => value !== 0)];
  addAttackTerms(pool, hero, weapon);
  const damage = sumOf(parts);
  if (weapon.skill === "pharmacology" && damage <= 0) return [coins(pool)];
  if (weapon.skill === "handToHand") return [coins(pool), figure("damage", damage, parts)];
  const margin = localize("IRONTITHE.TwoKingdoms.Sheet.marginTip");
  const tip = parts.length > 0 ? `${sourcesOf(parts)}<br>${margin}` : margin;
  return [
    coins(pool),
    { ...figure("damage", localize("IRONTITHE.TwoKingdoms.Sheet.plusMargin", { damage }), parts), tip },
  ];
}

function attackRow({ actor }: TableActorSheet, hero: Hero, weapon: Weapon, kind = "attack"): Row {
  const { id, name, skill } = weapon;
  return {
    key: `attack ${id}`,
    name: localizeLabel(name),
    note: localize(skillLabel(skill)),
    img: actor.items.get(id)?.img ?? iconPath(ICONS[weapon === UNARMED ? "unarmed" : "disarm"]),
    use: { kind, what: id },
    figures: weaponFigures(hero, weapon),
  };
}

const actionRow = (kind: string, more?: Partial<Row>): Row => ({
  key: kind,
  name: localize(actionLabel(kind)),
  hint: localize(`IRONTITHE.TwoKingdoms.Hint.${kind}`),
  use: { kind, what: "" },
  ...more,
});

export function actionsPage(sheet: TableActorSheet): Page {
  const hero = heroOn(sheet);
  const tossed = (kind: string, skill: Skill, spent?: boolean) =>
    actionRow(kind, { figures: [unlabelledCoins(poolOf(hero, skill))], spent });
  const arms = [...weaponsOf(hero), UNARMED].map((weapon) => attackRow(sheet, hero, weapon));
  const arts = ownedBy(sheet.actor, "twoKingdomsTalent")
    .filter(({ toss }) => toss === "attack")
    .map((talent) => attackRow(sheet, hero, weaponOf(hero, talent), "talent"));
  const pinned = effectOf(hero, PIN) !== undefined;
  const defences = new Map(
    [...defencesOf(hero, false), ...defencesOf(hero, true)].map((defence) => [defence.skill, defence]),
  );
  return {
    sections: [
      section("attacks", [...arms, ...arts]),
      denseSection(
        "grappling",
        ["pin", "throw", "disarm", "escape"].map((kind) => tossed(kind, "handToHand", pinned !== (kind === "escape"))),
      ),
      denseSection(
        "defences",
        [...defences].map(([key, defence]) => ({
          key: `defence ${key}`,
          name: localize(defenceLabel(defence)),
          hint: localize(`IRONTITHE.TwoKingdoms.Hint.${defence.kind ?? ""}`),
          figures: [unlabelledCoins(defencePool(hero, defence))],
        })),
      ),
      denseSection("breath", [
        actionRow("fightThroughPain", { spent: !hero.fighting || !mayIgnorePain(hero) }),
        actionRow("regatherStrength", { spent: !mayRegather(hero) }),
        actionRow("pullThrough", { spent: !mayPullThrough(hero) }),
      ]),
      denseSection("harm", [
        tossed("treat", "medicine"),
        tossed("fall", "acrobatics"),
        tossed("poison", "pharmacology"),
        actionRow("rest"),
        actionRow("newSession"),
      ]),
    ],
  };
}
