import type { Part } from "../../table/engine/lines.ts";
import { sumOf } from "../../table/engine/lists.ts";
import { isFound } from "../../table/engine/search.ts";
import { Refusal } from "../../table/engine/text.ts";
import { bonusesTo } from "../../table/engine/timers.ts";
import { localize, localizeLabel } from "../../table/i18n.ts";
import { openSheet } from "../../table/openers.ts";
import { signed, sourcesOf } from "../../table/parts.ts";
import { copyItem } from "../../table/rulesets/items.ts";
import type { Page, SheetPlan } from "../../table/rulesets/sheet-plan.ts";
import type { TableActorSheet } from "../../table/sheets/actor-sheet.ts";
import { addItem, write } from "../../table/sheets/controls.ts";
import { adders, buttonsUnder, type Figure, itemRow, type Row, sectionsUnder } from "../../table/sheets/rows.ts";
import { uuidOf } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { ICONS } from "./icons.ts";
import { SixAbilityModel, SixFeatModel, SixWeaponModel } from "./models.ts";
import { findSkill, lineageOf, type Skill, skillsOf } from "./rules/abilities.ts";
import { unarmedDamage } from "./rules/attack.ts";
import { codeOf, pipsOf } from "./rules/codes.ts";
import { partsOf, type STATS, TACTICS, type Term, termsOf } from "./rules/rolls.ts";
import { ATTRIBUTES, LABELS } from "./rules/terms.ts";
import { modelOf, titleOf, traitsOf } from "./traits.ts";

const PACK = "six-attributes";

/** A flat bonus stands apart from the code, as it never turns into dice. */
function codeFigure(id: string, terms: Term[], label?: string, flat: Part[] = []): Figure {
  const code = codeOf(terms.reduce((sum, { pips }) => sum + pips, 0));
  const text = sumOf(flat) ? `${code} (${signed(sumOf(flat))})` : code;
  return { id, label: label && localize(label), text, tip: sourcesOf([...partsOf(terms), ...flat]) };
}

const bonusesOn = (actor: Actor.Implementation, stat: keyof typeof STATS) =>
  bonusesTo({ effects: modelOf(actor).state().effects, uuid: uuidOf(actor) }, stat);

const section = sectionsUnder(`${LABELS}.Section`);
const button = buttonsUnder(`${LABELS}.Sheet`);

/** Focus and Tactics have procedures of their own. */
const useOf = ({ key }: Skill) => ({ kind: key === "focus" || key === "tactics" ? key : "roll", what: key });

function plainRow(skill: Skill): Row {
  return { key: skill.key, name: titleOf(skill), use: useOf(skill), figures: [codeFigure("code", termsOf(skill))] };
}

async function skillRow(sheet: TableActorSheet, skill: Skill): Promise<Row> {
  const row = { ...plainRow(skill), spent: skill.increase === 0 && skill.kind !== "defence" };
  const item = sheet.actor.items.get(skill.id ?? "");
  if (!sheet.editing) return item && skill.kind === "feat" ? itemRow(sheet, item, { ...row, spent: false }) : row;
  const value = skill.increase ? `+${codeOf(skill.increase).replace(/^\+/, "")}` : "";
  const field = {
    label: localize(`${LABELS}.Sheet.increase`, { name: row.name }),
    value,
    change: "increase",
    what: skill.key,
    short: true,
  };
  const specialise = button("specialise", "code-branch", row.name, { what: skill.key });
  const editable = { ...row, field, buttons: skill.kind === "ability" ? [specialise] : [] };
  return item ? itemRow(sheet, item, { ...editable, img: null, expander: undefined }) : editable;
}

function attackRows({ actor }: TableActorSheet): Row[] {
  const traits = traitsOf(actor);
  const row = (what: string, name: string, img: string | null, ability: string, damage: Term[]): Row => {
    const skill = findSkill(traits, ability);
    const toHit = skill
      ? codeFigure("toHit", termsOf(skill), `${LABELS}.Sheet.toHit`, bonusesOn(actor, "toHit"))
      : { id: "toHit", text: localize(`${LABELS}.Sheet.noAbility`), warns: true };
    const figures = [toHit, codeFigure("damage", damage, `${LABELS}.Part.damage`, bonusesOn(actor, "damage"))];
    return { key: `attack ${what}`, name, img, use: { kind: "attack", what }, figures };
  };
  const weapons = modelOf(actor)
    .owned(SixWeaponModel)
    .map(({ parent: { id, name, img }, ability, damage }) =>
      row(id ?? "", name, img, ability, [{ label: name, pips: pipsOf(damage) ?? 0 }]),
    );
  return [
    ...weapons,
    row("unarmed", localize(`${LABELS}.Ability.unarmed`), iconPath("punch"), "unarmed", unarmedDamage(traits)),
  ];
}

async function withItem(sheet: TableActorSheet, row: Row): Promise<Row> {
  const item = sheet.actor.items.get(row.use?.what ?? "");
  return item ? itemRow(sheet, item, row) : row;
}

async function actionsPage(sheet: TableActorSheet): Promise<Page> {
  const skills = skillsOf(traitsOf(sheet.actor));
  const ofKind = (kind: Skill["kind"]) => skills.filter((skill) => skill.kind === kind);
  const special = skills.flatMap((skill) => {
    const img = (skill.key === "focus" || skill.key === "tactics") && ICONS[skill.key];
    return img ? { ...plainRow(skill), img: iconPath(img), note: localize(`${LABELS}.Hint.${skill.key}`) } : [];
  });
  const unlisted = {
    key: "unlisted",
    name: localize(`${LABELS}.Sheet.unlisted`),
    note: localize(`${LABELS}.Hint.unlisted`),
    img: iconPath(ICONS.roll),
    use: { kind: "roll", what: "" },
  };
  return {
    fields: ["discipline", "maxHealth", "armour", "monster", "points", "attributeCost"],
    tiles: ofKind("attribute").map((skill) => ({
      ...plainRow(skill),
      value: codeOf(skill.pips),
      path: `attributes.${skill.key}`,
    })),
    sections: [
      section("attacks", await Promise.all(attackRows(sheet).map((row) => withItem(sheet, row))), {
        buttons: adders(sheet, PACK, ["sixWeapon"]),
      }),
      section("special", [...special, unlisted]),
      section("defences", ofKind("defence").map(plainRow), { dense: true }),
      section("feats", await Promise.all(ofKind("feat").map((skill) => skillRow(sheet, skill))), {
        empty: localize(`${LABELS}.Sheet.noFeats`),
        buttons: adders(sheet, PACK, ["sixFeat"]),
      }),
    ],
  };
}

async function abilitiesPage(sheet: TableActorSheet): Promise<Page> {
  const all = skillsOf(traitsOf(sheet.actor)).filter(({ kind }) => kind !== "attribute" && kind !== "feat");
  const place = (skill: Skill) => all.indexOf(lineageOf(skill)[1] ?? skill);
  const found = all.filter((skill) => isFound(sheet.search, titleOf(skill))).toSorted((a, b) => place(a) - place(b));
  const sections = await Promise.all(
    ATTRIBUTES.map(async (id) => {
      const rows = await Promise.all(
        found.filter(({ attribute }) => attribute === id).map((skill) => skillRow(sheet, skill)),
      );
      const title = localize(`${LABELS}.Attribute.${id}`);
      const custom = button("addAbility", "plus", title, { what: id });
      return { id, title, rows, dense: !sheet.editing, buttons: sheet.editing ? [custom] : [] };
    }),
  );
  return { searchable: true, sections: sections.filter(({ rows }) => rows.length > 0) };
}

const learn = ({ actor }: TableActorSheet, name: string, system: object) =>
  addItem(actor, { type: "sixAbility", name, system });

export const SHEET: SheetPlan = {
  summary(sheet) {
    const { actor } = sheet;
    const model = modelOf(actor);
    const bought = [...model.owned(SixAbilityModel), ...model.owned(SixFeatModel)];
    const ledger = [
      { label: `${LABELS}.Actor.FIELDS.points.label`, value: model.points },
      { label: `${LABELS}.Actor.FIELDS.attributeCost.label`, value: -model.attributeCost },
      ...bought.map(({ parent, cost }) => ({ label: parent.name, value: -cost })),
    ].filter(({ value }) => value !== 0);
    const { counters, stacks, pools } = model.state();
    const ready = attackRows(sheet).map((row) => ({
      ...row,
      figures: row.figures?.slice(0, 1).map((figure) => ({ ...figure, label: "" })),
    }));
    const dodge = skillsOf(traitsOf(actor)).filter(({ key }) => key === "agility");
    const bonus = {
      key: TACTICS,
      name: localize(`${LABELS}.Sheet.rollsLeft`, { rolls: stacks.directed ?? 0 }),
      figures: [{ id: TACTICS, text: signed(counters[TACTICS] ?? 0) }],
    };
    return {
      subtitle: model.discipline || localize(`${LABELS}.name`),
      fate: pools.health === 0 ? localize(`${LABELS}.Sheet.down`) : "",
      poolTips: { health: localize(`${LABELS}.Sheet.typed`) },
      stats: [
        ...dodge.map((skill) =>
          codeFigure("dodge", termsOf(skill), `${LABELS}.Sheet.dodge`, bonusesOn(actor, "defence")),
        ),
        {
          id: "armour",
          label: localize(`${LABELS}.Actor.FIELDS.armour.label`),
          text: model.armour,
          tip: localize(`${LABELS}.Sheet.typed`),
        },
        {
          id: "points",
          label: localize(`${LABELS}.Sheet.points`),
          text: sumOf(ledger),
          tip: `${sourcesOf(ledger)}<br>${localize(`${LABELS}.Sheet.cheaper`)}`,
        },
      ],
      sections: [...(stacks.directed ? [section("bonus", [bonus])] : []), section("ready", ready)],
    };
  },
  tabs: [
    { id: "actions", label: "IRONTITHE.Sheet.Tab.actions", page: actionsPage },
    { id: "skills", label: `${LABELS}.Sheet.abilities`, page: abilitiesPage },
  ],
  commands: {
    async addAbility(sheet, { dataset: { what } }) {
      await openSheet(await learn(sheet, localize(`${LABELS}.Sheet.newAbility`), { attribute: what }));
    },
    async specialise(sheet, { dataset: { what = "" } }) {
      const over = findSkill(traitsOf(sheet.actor), what);
      if (over)
        await openSheet(
          await learn(sheet, localize(`${LABELS}.Sheet.newSpecialty`), {
            attribute: over.attribute,
            under: localizeLabel(over.label),
          }),
        );
    },
  },
  async receive({ actor }, item) {
    // A second copy of an ability would be listed as a custom one of the same name.
    const system: unknown = item.system;
    const held =
      system instanceof SixAbilityModel && !system.under && findSkill(traitsOf(actor), system.slug || item.name);
    const own = held ? actor.items.get(held.id ?? "") : undefined;
    await (own ? openSheet(own) : copyItem(actor, item));
  },
  edits: {
    increase: (sheet, { value, dataset: { what = "" } }) =>
      sheet.inTurn(async () => {
        if (pipsOf(value) === undefined)
          throw new Refusal("IRONTITHE.Sheet.Refusal.Invalid", { typed: value, why: `${LABELS}.notCode` });
        const skill = findSkill(traitsOf(sheet.actor), what);
        const item = sheet.actor.items.get(skill?.id ?? "");
        if (item) await write(item, { "system.increase": value });
        else if (skill)
          await learn(sheet, localizeLabel(skill.label), {
            slug: skill.key,
            attribute: skill.attribute,
            increase: value,
          });
      }),
  },
};
