// All that the browser draws, as plain data.
import { localize } from "../../../table/i18n.ts";
import { TIERS } from "../../rules/terms.ts";
import { type CatalogueEntry, filterEntries, sourceLabel } from "./catalogue.ts";
import { facetLabel, KIND_NAMES, type KindName, BROWSER_KINDS, LIMITS } from "./kinds.ts";
import { mayPlace } from "./take.ts";

export interface Query {
  kind: KindName;
  search: string;
  filters: Record<string, string | number>;
  /** How many rows are drawn. */
  limit: number;
}

/** A filter offers only the values that some entry has, and so names nothing that the user cannot see. */
function optionsOf(entries: readonly CatalogueEntry[], filter: string, chosen: string | number): object[] {
  const values = new Set(entries.flatMap(({ facets }) => facets[filter] ?? []));
  const labelOf = (value: string | number) =>
    filter === "source" ? sourceLabel(String(value)) : facetLabel(filter, value);
  const options = [...values].map((value) => ({ value, label: labelOf(value), selected: String(value) === chosen }));
  const rank = ({ value }: { value: unknown }) =>
    typeof value === "number" ? value : TIERS.findIndex((tier) => filter === "tier" && tier === value);
  return options.sort((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label, game.i18n.lang, { numeric: true }));
}

export function viewOf(entries: readonly CatalogueEntry[], { kind, search, filters, limit }: Query): object {
  const found = filterEntries(entries, search, filters);
  const places = kind === "creatures";
  const rows = found.slice(0, limit).map(({ uuid, name, img, source, facets }) => ({
    uuid,
    name,
    img,
    source: sourceLabel(source),
    facts: BROWSER_KINDS[kind].shown.flatMap((facet) => (facets[facet] ?? []).map((value) => facetLabel(facet, value))),
    take: (!places || mayPlace()) && localize(`IRONTITHE.Browser.${places ? "Place" : "Add"}`, { name }),
  }));
  return {
    search,
    rows,
    kinds: KIND_NAMES.map((id) => ({ id, label: localize(`IRONTITHE.Browser.Kind.${id}`), active: id === kind })),
    filters: [...BROWSER_KINDS[kind].filters, "source"].map((id) => {
      const { [id]: value = "" } = filters;
      const limits = id in LIMITS;
      const label = localize(`IRONTITHE.Browser.Filter.${id}`);
      return { id, label, value, limits, options: limits ? [] : optionsOf(entries, id, value) };
    }),
    count: localize("IRONTITHE.Browser.Count", { shown: found.length, total: entries.length }),
    more: found.length > limit,
  };
}
