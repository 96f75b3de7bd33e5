import type { Parts } from "../../table/apps/bases.ts";
import { localize } from "../../table/i18n.ts";
import { isMapRuleOn, MAP_RULES, mapRules } from "../../table/map/settings.ts";
import { ViewWindow } from "../../table/sheets/windows.ts";
import { SYSTEM, templatePath } from "../../table/system.ts";

/** The map's switches. Every change is saved as it is made. */
export class MapRulesWindow extends ViewWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-map-rules`,
    window: { title: "IRONTITHE.Map.name" },
    position: { width: 520 },
  };

  static override PARTS: Parts = { rules: { template: templatePath("irontithe/map-rules") } };

  protected view(): object {
    const rules = MAP_RULES.map((id) => ({
      id,
      on: isMapRuleOn(id),
      name: localize(`IRONTITHE.Map.Rule.${id}.name`),
      hint: localize(`IRONTITHE.Map.Rule.${id}.hint`),
    }));
    return { rules };
  }

  protected override changed(): Promise<unknown> {
    const ticks = [...this.element.querySelectorAll("input")].map(({ name, checked }) => [name, checked] as const);
    return mapRules.set(Object.fromEntries(ticks));
  }
}
