// The name, the tools and the tabs, and the typed values that edit mode opens up.
import { optionsFor, localize } from "../../../table/i18n.ts";
import { fieldView } from "../../../table/rulesets/schema-views.ts";
import { headerOf } from "../../../table/sheets/frame.ts";
import { CharacterModel } from "../../models/character.ts";
import { CreatureModel } from "../../models/creature.ts";
import { SIZES } from "../../rules/terms.ts";
import type { Scope } from "./scope.ts";
import { INSETS } from "./templates.ts";
import { toolsFor } from "./tools.ts";
import { WORD_LISTS, wordPicker } from "./words.ts";

const CREATURE_FIELDS = [
  ...["tier", "size", "wounds.max", "ap.max", "defense", "mitigation", "magicalMitigation", "resist"],
  ...["initiative", "movement", "fear", "attitude", "contests", "temper", "strength", "traits", "immunities"],
];

export function typedFields({ actor, fighter }: Scope): object[] {
  const sizes = { "": localize("IRONTITHE.Sheet.BloodlineSize"), ...optionsFor(SIZES, "IRONTITHE.Size") };
  return (fighter.creature ? CREATURE_FIELDS : ["size", "traits"]).flatMap((path) => {
    const field = { ...fieldView(actor, path), ...(path === "size" && !fighter.creature && { options: sizes }) };
    const list = WORD_LISTS.find((one) => one === path);
    return list ? [field, wordPicker(actor, list)] : [field];
  });
}

export function headerView({ sheet, actor, fighter }: Scope, tabs: readonly string[]): object {
  const system: object = actor.system;
  const bloodline = system instanceof CharacterModel ? system.bloodline?.parent : undefined;
  const creature = system instanceof CreatureModel ? system : undefined;
  const labelled = tabs.map((id) => ({ id, label: `IRONTITHE.Sheet.Tab.${id}` }));
  return {
    ...headerOf(sheet, labelled, creature?.revealed),
    bloodline: bloodline && { id: bloodline.id, name: bloodline.name },
    lineless: !creature && !bloodline,
    tier: creature && localize(`IRONTITHE.Tier.${creature.tier}`),
    inset: INSETS.lineage,
    subtitle: localize(`IRONTITHE.Size.${fighter.size}`),
    tools: sheet.isEditable ? toolsFor(actor).map(({ id, label, icon }) => ({ id, label, icon })) : [],
  };
}
