// The Combat page, and the attacks that stay in the sidebar.
import { effectOf } from "../../../table/engine/state.ts";
import { diceText, parseFormula } from "../../../table/engine/formula.ts";
import { sumOf, keysOf } from "../../../table/engine/lists.ts";
import { localize } from "../../../table/i18n.ts";
import { signed, sourcesOf } from "../../../table/parts.ts";
import type { Page } from "../../../table/rulesets/sheet-plan.ts";
import type { Row } from "../../../table/sheets/rows.ts";
import { type AttackKind, costOf } from "../rules/attacks.ts";
import { canPeak, canSpend, feeOf } from "../rules/breath.ts";
import { type Fighter, labelOf } from "../rules/fighter.ts";
import { fightingRank, isPeaking, knows, hasCounter, rowAt, trainedRank } from "../rules/form.ts";
import { nonZero, part } from "../rules/maximum.ts";
import { damageParts, hitParts, namedPart, saveParts } from "../rules/numbers.ts";
import { ABILITIES, adjustment, GRAND_MASTER, SAVES, MANOEUVRE_COST } from "../rules/terms.ts";
import { actionRow, section, sheetText } from "./words.ts";

const FIELDS = [
  ...["class", "level", "alignment", "size", "hitPoints", "thac0", "ac", "shield", "shieldBonus", "magic"],
  ...["speed", "initiative", "morale", ...keysOf(SAVES).map((save) => `saves.${save}`)],
];

export function attackRows(who: Fighter): Row[] {
  if (!who.style) return [];
  const hit = hitParts(who);
  return (["primary", "secondary"] as const).map((what) => {
    const { dice, fixed } = parseFormula(rowAt(who, fightingRank(who))[what]);
    const parts = nonZero([part("weapon", fixed), ...damageParts(who)]);
    const damage = diceText({ dice }) + (sumOf(parts) ? signed(sumOf(parts)) : "");
    const figures = [
      { id: "hit", text: signed(sumOf(hit)), tip: sourcesOf(hit) },
      { id: "damage", text: damage, tip: sourcesOf(parts) },
    ];
    return { key: what, name: sheetText(what), hint: who.style?.weapon.name, use: { kind: "attack", what }, figures };
  });
}

export function surgeRow(who: Fighter): Row {
  const paid = isPeaking(who);
  return actionRow("surge", feeOf(who), {
    spent: paid || !canPeak(who),
    ...(paid && { figures: [{ id: "cost", text: sheetText("paid") }] }),
  });
}

function saveRows(who: Fighter): Row[] {
  const bonuses = saveParts(who).map((one) => ({ ...one, value: -one.value }));
  const saves = keysOf(SAVES).map((what): Row => {
    const parts = [namedPart(what, who.saves[what]), ...bonuses];
    return {
      key: what,
      name: localize(labelOf(what)),
      use: { kind: "save", what },
      figures: [{ id: "save", text: sumOf(parts), tip: sourcesOf(parts) }],
    };
  });
  const morale = { id: "morale", text: who.morale, tip: sourcesOf([part("morale", who.morale)]) };
  return [
    ...saves,
    { key: "morale", name: localize(labelOf("morale")), use: { kind: "morale", what: "" }, figures: [morale] },
  ];
}

function manoeuvreSections(who: Fighter) {
  const weapon = who.style?.weapon;
  const priced = (kind: Parameters<typeof actionRow>[0], able = true, price = MANOEUVRE_COST) =>
    actionRow(kind, price, { spent: !able || (price > 0 && !canSpend(who, price)) });
  const blow = (kind: Exclude<AttackKind, "attack">, able = true) =>
    priced(kind, able && weapon !== undefined, costOf(who, kind));
  return [
    section("strikes", [
      ...(knows(who, "whirlwind")
        ? [actionRow("whirlwind", isPeaking(who) ? 0 : feeOf(who), { spent: !canPeak(who) })]
        : []),
      blow("pommelStrike"),
      blow("arcingStrike", weapon?.twoHanded === true && weapon.slashing),
      blow("runThrough", weapon?.piercing),
      blow("whirlwindStrike", trainedRank(who) === GRAND_MASTER),
      blow("chop", hasCounter(who, "round:kills")),
    ]),
    section("control", [
      priced("feint", weapon !== undefined),
      blow("hobblingStrike"),
      priced("sweep", weapon?.polearm === true),
    ]),
    section("defence", [
      priced("shieldWall", who.shield !== ""),
      priced("bringShieldToBear", who.shield !== ""),
      priced("wardingWield", weapon !== undefined),
      priced("defensiveStance", true, 0),
      priced("catchYourBreath", effectOf(who, "defensiveStance") !== undefined && who.fighting, 0),
    ]),
  ];
}

export function combatPage(who: Fighter): Page {
  const tiles = ABILITIES.map((key) => {
    const score = who.abilities[key];
    const tip = sheetText("adjustment", { ability: part(key, 0).label, value: signed(adjustment(score)) });
    return {
      key,
      name: localize(`IRONTITHE.WeaponMastery.Ability.${key}`),
      value: score,
      note: adjustment(score) ? signed(adjustment(score)) : "",
      tip,
      use: { kind: "check", what: key },
      path: `abilities.${key}`,
    };
  });
  return {
    tiles,
    fields: FIELDS,
    sections: [section("saves", saveRows(who), { dense: true }), ...manoeuvreSections(who)],
  };
}
