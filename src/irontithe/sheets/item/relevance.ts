// Which fields matter, given what has been chosen so far. A field that holds something is shown whatever this says.
import { type Ability, gathers, RESULT_KINDS, summonsOf } from "../../rules/abilities/ability.ts";
import { isInterrupt, isJoining, isPhase, isTriggered } from "../../rules/abilities/defaults.ts";
import { type ResultRule, RESULTS } from "../../rules/abilities/results.ts";

type Shown = Record<string, unknown>;
/** Fields by the group that they are drawn in. */
export type Layout = Record<string, Shown>;

const isAimed = ({ target }: Partial<Ability>) => target !== undefined && target !== "self" && target !== "other";
export const lingers = ({ modifiers, grants, light, darkvision, zone }: Partial<Ability>) =>
  Boolean(modifiers ?? grants ?? light ?? darkvision ?? zone);
const summons = (ability: Partial<Ability>) => summonsOf(ability).length > 0;

export function abilityLayout(ability: Partial<Ability>, ranked: boolean): Layout {
  const { moment, narrative, test, damage, uses } = ability;
  const used = moment !== "passive";
  const works = used && !narrative;
  const joins = isJoining(moment);
  const aimed = works && !joins && !isTriggered(moment) && isAimed(ability);
  const gathered = aimed || (works && isTriggered(moment) && gathers(ability));
  const opposed = works && (test === "resist" || test === "contest");
  const lasts = works && !joins && lingers(ability);
  const paid = used && moment !== "aura" && !isPhase(moment);
  return {
    basics: { name: true, rank: ranked, moment: true, narrative: true, text: true },
    cost: {
      ap: paid,
      uses: paid,
      per: uses,
      reaction: isInterrupt(moment),
      replacesCost: moment === "boost",
      when: used,
    },
    targets: {
      target: works && !joins,
      range: aimed || (summons(ability) && !isPhase(moment)),
      area: gathered,
      shape: aimed && ability.area,
      zone: aimed && ability.area,
      count: aimed,
      only: gathered || (works && joins),
    },
    test: {
      test: works,
      bonus: works && test,
      tn: works && (test === "dv" || test === "resist"),
      resist: opposed && damage,
      control: opposed,
      skill: works && test && test !== "attack",
      defence: opposed,
    },
    effect: {
      damage: works,
      healing: works && test !== "attack",
      bypass: works && damage,
      magical: works,
      turns: lasts,
      until: lasts,
      procedure: false,
      weakness: false,
      tags: used,
      grants: !narrative,
      light: !narrative && !joins,
      burns: works && ability.light,
      darkvision: !narrative && !joins,
    },
    lists: { modifiers: !narrative, results: works },
  };
}

export function spellLayout(spell: Partial<Ability> & { sustained?: boolean }): Layout {
  const { uses, resist, damage, bypass, sustained } = spell;
  const aimed = isAimed(spell);
  const lasts = lingers(spell);
  return {
    basics: {
      discipline: true,
      tn: true,
      ap: true,
      tithe: true,
      uses: true,
      per: uses,
      sustained: true,
      upkeep: sustained,
      slug: true,
    },
    targets: {
      target: true,
      range: aimed || summons(spell),
      area: aimed,
      shape: spell.area,
      zone: spell.area,
      count: aimed,
      only: aimed,
    },
    test: { resist: true, control: true, bonus: false, defence: resist },
    effect: {
      damage: true,
      healing: true,
      bypass: damage,
      turns: lasts,
      until: lasts,
      weakness: bypass === "all",
      tags: true,
      grants: true,
      light: true,
      burns: spell.light,
      darkvision: true,
    },
    lists: { modifiers: true, results: true },
  };
}

const UNLISTED = ["format", "slug", "description", "abilities", "secret"];
const LAST = ["slug", "choices", "defence", "requires"];
const CASTING = ["casting.arcane", "casting.devotion", "casting.breath"];

const secretLayout = ({ unidentified, cursed }: Shown): Shown => ({
  "secret.unidentified": true,
  "secret.cursed": true,
  "secret.curseKnown": cursed,
  ...Object.fromEntries(["name", "img", "price", "dv", "looks"].map((key) => [`secret.${key}`, unidentified])),
  "secret.notes": true,
});

/** Every other type shows all its own fields, in the schema's order. Only an owner has a rank, choices or something in hand. */
export function itemLayout(system: Shown, fields: string[], owned: boolean): Layout {
  const own = fields.filter((key) => !UNLISTED.includes(key) && !LAST.includes(key));
  const keys = [...own.flatMap((key) => (key === "casting" ? CASTING : key)), ...LAST.filter((key) => key in system)];
  const shown = keys.filter((key) => owned || !["rank", "equipped"].includes(key));
  return {
    basics: Object.fromEntries(shown.map((key) => [key, key !== "choices" || (owned && system.picks)])),
    ...(game.user.isGM && "secret" in system && { secrets: secretLayout(system.secret as Shown) }),
  };
}

/** The record of a result's kind. Nothing for data that is no result. */
export function resultRuleOf(kind: unknown): ResultRule | undefined {
  const known = RESULT_KINDS.find((one) => one === kind);
  return known && RESULTS[known];
}

export function resultFields(kind: unknown): Shown {
  const { fields: { what, value, turns } = {}, affects } = resultRuleOf(kind) ?? {};
  return { do: true, what, value: value !== undefined, turns, on: true, self: affects === "target" };
}

export const MODIFIER_FIELDS: Shown = { stat: true, value: true, edge: true, label: true, toggle: true, when: true };
