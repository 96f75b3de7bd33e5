// The chips under an item's or an ability's name.
import { listOf, localize } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import type { Ability } from "../../rules/abilities/ability.ts";
import { type Data, type ItemDraft, fieldAt, isBlank } from "./draft.ts";
import { formulaLabel } from "./summary.ts";
import { clauseLabel, tagsLabel } from "./vocabulary.ts";

export interface Fact {
  id: string;
  label?: string;
  text: string;
}

const CARRIED = "price weight quantity equipped";

const FACTS: Partial<Record<string, string>> = {
  skill: "rank characteristic use choices defence requires",
  mastery: "cost requires",
  spell: "discipline tn ap tithe range area sustained upkeep",
  weapon: `category size ap damage toHit range area finesse twoHanded thrown ammunition ${CARRIED}`,
  armour: `mitigation agilityPenalty casting.arcane casting.devotion casting.breath soft enchanted ${CARRIED}`,
  shield: `mitigation enchanted ${CARRIED}`,
  gear: CARRIED,
  consumable: `potency ${CARRIED}`,
  bloodline: "wounds movement size xp",
  trap: "notice disarm resets",
};

function valueLabel(id: string, value: unknown): string {
  if (id === "choices") return listOf((value as string[]).map(clauseLabel));
  if (id === "requires") return (value as string[]).map(clauseLabel).join("; ");
  if (id === "defence") return clauseLabel(String(value).replaceAll(" ", "|"));
  if (id === "ammunition") return tagsLabel(String(value));
  if (id === "toHit" || id === "xp") return signed(Number(value));
  if (id === "agilityPenalty" || id.startsWith("casting")) return signed(-Number(value));
  return typeof value === "number" ? value.toLocaleString(game.i18n.lang) : formulaLabel(String(value));
}

function usesFact({ uses, per }: Data | Partial<Ability>): Fact[] {
  if (!uses) return [];
  const slots = { uses: Number(uses), per: `IRONTITHE.Period.${(per as string | undefined) || "encounter"}` };
  return [{ id: "uses", text: localize("IRONTITHE.Ability.Fact.uses", slots) }];
}

export function itemFacts({ item, system, schema }: ItemDraft): Fact[] {
  const facts = (FACTS[item.type]?.split(" ") ?? []).flatMap((id): Fact | [] => {
    const value = foundry.utils.getProperty(system, id);
    const ownersOnly = !item.actor && ["rank", "equipped"].includes(id);
    const unremarkable = id === "quantity" ? value === 1 : value === "none" || (id !== "ap" && isBlank(value));
    if (ownersOnly || unremarkable) return [];
    const choice = fieldAt(schema, id)?.choices?.[String(value)];
    if (choice) return { id, text: localize(choice) };
    if (value === true) return { id, text: localize(`IRONTITHE.Item.FIELDS.${id}.label`) };
    const text = valueLabel(id, value);
    const feet = ["range", "area", "movement"].includes(id);
    const label = localize(`IRONTITHE.Item.Fact.${id.replace("casting.", "")}`);
    return { id, label, text: feet ? localize("IRONTITHE.Item.Feet", { feet: text }) : text };
  });
  return [...facts, ...usesFact(system)];
}

export function abilityFacts(ability: Partial<Ability>): Fact[] {
  const { moment = "action", ap, replacesCost, reaction } = ability;
  const facts = {
    moment: localize(`IRONTITHE.Ability.Moment.${moment}`),
    ap: ap && localize(`IRONTITHE.Ability.Fact.${replacesCost ? "apInstead" : "ap"}`, { ap: formulaLabel(ap) }),
    reaction: reaction && localize(`IRONTITHE.Ability.Reaction.${reaction}`),
  };
  return [...Object.entries(facts).flatMap(([id, text]) => (text ? { id, text } : [])), ...usesFact(ability)];
}
