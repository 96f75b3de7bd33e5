import { type Parts, PatchedWindow } from "../../table/apps/bases.ts";
import { followWorld } from "../../table/apps/follow.ts";
import { localize } from "../../table/i18n.ts";
import { isMapRuleOn, MAP_RULES } from "../../table/map/settings.ts";
import { SYSTEM, templatePath } from "../../table/system.ts";

/** The map's switches. Every change is saved as it is made. */
export class MapRulesWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-map-rules`,
    classes: [SYSTEM],
    window: { title: "IRONTITHE.Map.name" },
    position: { width: 520 },
  };

  static override PARTS: Parts = { rules: { template: templatePath("irontithe/map-rules") } };

  protected _preparePartContext(): Promise<object> {
    const rules = MAP_RULES.map((id) => ({
      id,
      on: isMapRuleOn(id),
      name: localize(`IRONTITHE.Map.Rule.${id}.name`),
      hint: localize(`IRONTITHE.Map.Rule.${id}.hint`),
    }));
    return Promise.resolve({ rules });
  }

  protected override async _onFirstRender(...args: Parameters<MapRulesWindow["_onRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    followWorld(this, () => this.render());
    this.element.addEventListener("change", () => {
      const ticks = [...this.element.querySelectorAll("input")].map(({ name, checked }) => [name, checked] as const);
      void game.settings.set(SYSTEM, "mapRules", Object.fromEntries(ticks));
    });
  }
}
