// What can be browsed, and by what.
import { localize } from "../../../table/i18n.ts";
import { slugOf } from "../../models/items/base.ts";
import { isCharacteristic } from "../../rules/terms.ts";
import { wordLabel } from "../../sheets/item/vocabulary.ts";
import { keysOf } from "../../../table/engine/lists.ts";

/** The fields that are read from an index. An entry from elsewhere may lack any of them. */
export interface Indexed {
  discipline?: string;
  tn?: number;
  ap?: number;
  characteristic?: string;
  requires?: string[];
  cost?: number;
  category?: string;
  price?: number;
  tier?: string;
  strength?: number;
  traits?: string[];
  abilities?: { moment?: string }[];
}

/** An entry's values for each filter. */
export type Facets = Partial<Record<string, (string | number)[]>>;

export interface Kind {
  documentName: "Item" | "Actor";
  types: string[];
  fields: (keyof Indexed)[];
  filters: string[];
  /** The facets that each row shows. */
  shown: string[];
}

export const BROWSER_KINDS = {
  spells: {
    documentName: "Item",
    types: ["spell"],
    fields: ["discipline", "tn", "ap"],
    filters: ["discipline", "leastTn", "mostTn", "ap"],
    shown: ["discipline", "tn", "ap"],
  },
  skills: {
    documentName: "Item",
    types: ["skill", "mastery"],
    fields: ["characteristic", "requires", "cost"],
    filters: ["type", "characteristic"],
    shown: ["type", "characteristic", "cost"],
  },
  gear: {
    documentName: "Item",
    types: ["weapon", "armour", "shield", "gear", "consumable"],
    fields: ["category", "price"],
    filters: ["type", "category", "leastPrice", "mostPrice"],
    shown: ["type", "category", "price"],
  },
  creatures: {
    documentName: "Actor",
    types: ["creature"],
    fields: ["strength", "tier", "traits"],
    filters: ["strength", "tier", "trait"],
    shown: ["strength", "tier", "trait"],
  },
  powers: {
    documentName: "Item",
    types: ["ability"],
    fields: ["abilities"],
    filters: ["moment"],
    shown: ["moment"],
  },
} satisfies Record<string, Kind>;
export type KindName = keyof typeof BROWSER_KINDS;
export const KIND_NAMES = keysOf(BROWSER_KINDS);

/** A filter that sets a limit: its facet, and 1 for a floor or -1 for a ceiling. */
export const LIMITS: Partial<Record<string, [facet: string, sign: number]>> = {
  leastTn: ["tn", 1],
  mostTn: ["tn", -1],
  leastPrice: ["price", 1],
  mostPrice: ["price", -1],
};

/** A mastery has no characteristic of its own, and goes under those that it requires. */
export function facetsOf(type: string, system: Indexed): Facets {
  const { discipline, tn, ap, characteristic, requires = [], cost, category, price, tier, traits = [] } = system;
  const { strength = type === "creature" ? 0 : undefined, abilities = [] } = system;
  const required = requires.flatMap((clause) => clause.split("|")).map((one) => one.replace(/:.*/, ""));
  const facets: Facets = {
    characteristic: [...new Set([characteristic ?? "", ...required])].filter(isCharacteristic),
    moment: abilities.slice(0, 1).map(({ moment = "action" }) => moment),
    trait: [...new Set(traits.map(slugOf))],
  };
  for (const [facet, value] of Object.entries({ type, discipline, tn, ap, cost, category, price, tier, strength }))
    if (typeof value === "number" || (typeof value === "string" && value)) facets[facet] = [value];
  return facets;
}

export function facetLabel(facet: string, value: string | number): string {
  if (facet === "strength" && value === 0) return localize("IRONTITHE.Browser.Fact.starter");
  if (facet === "moment") return localize(`IRONTITHE.Ability.Moment.${value}`);
  if (typeof value === "number")
    return localize(`IRONTITHE.Browser.Fact.${facet}`, { value: value.toLocaleString(game.i18n.lang) });
  if (facet === "type") return localize(`TYPES.Item.${value}`);
  const key = `IRONTITHE.${facet === "tier" ? "Tier" : "Discipline"}.${value}`;
  return facet !== "trait" && game.i18n.has(key, true) ? localize(key) : wordLabel(value);
}
