// The name, the tools and the tabs, and the typed values that edit mode opens up.
import { optionsFor, localize } from "../../../table/i18n.ts";
import { headerOf } from "../../../table/sheets/frame.ts";
import { CharacterModel } from "../../models/character.ts";
import { CreatureModel } from "../../models/creature.ts";
import { ATTITUDES, CONTESTS, SIZES, TEMPERS, TIERS } from "../../rules/terms.ts";
import type { Scope } from "./scope.ts";
import { INSETS } from "./templates.ts";
import { toolsFor } from "./tools.ts";
import { WORD_LISTS, wordPicker } from "./words.ts";

const CREATURE_FIELDS = [
  ...["tier", "size", "wounds.max", "ap.max", "defense", "mitigation", "magicalMitigation", "resist"],
  ...["initiative", "movement", "fear", "attitude", "contests", "temper", "strength", "traits", "immunities"],
];

/** Bound to the stored values, never to the derived ones. */
export function typedFields({ actor, fighter }: Scope): object[] {
  const sizes = {
    ...(!fighter.creature && { "": localize("IRONTITHE.Sheet.BloodlineSize") }),
    ...optionsFor(SIZES, "IRONTITHE.Size"),
  };
  const lists: Partial<Record<string, object>> = {
    tier: optionsFor(TIERS, "IRONTITHE.Tier"),
    size: sizes,
    attitude: optionsFor(ATTITUDES, "IRONTITHE.Attitude"),
    contests: optionsFor(CONTESTS, "IRONTITHE.Contests"),
    temper: optionsFor(TEMPERS, "IRONTITHE.Temper"),
  };
  return (fighter.creature ? CREATURE_FIELDS : ["size", "traits"]).flatMap((path) => {
    const value = foundry.utils.getProperty(actor._source, `system.${path}`);
    const words = Array.isArray(value);
    const label = `IRONTITHE.Actor.FIELDS.${path}`;
    const field = {
      path,
      label: localize(`${label}.label`),
      placeholder: words || value === null ? localize(`${label}.hint`) : "",
      value: words ? value.join(", ") : value,
      options: lists[path],
      words,
    };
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
