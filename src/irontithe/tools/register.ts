import { defineCalls, defineLazyCalls } from "../../table/api.ts";
import type { Fields } from "../../table/engine/input.ts";
import { addSettingsMenu, addSidebarButton, openWindow } from "../../table/openers.ts";
import { addSheetTool } from "../sheets/actor/tools.ts";

export const openImport = () =>
  openWindow("import", undefined, async () => new (await import("./import/window.ts")).ImportWindow());
export const openHouse = () =>
  openWindow("house", undefined, async () => new (await import("./house/window.ts")).HouseWindow());
export const openForecast = () =>
  openWindow("forecast", undefined, async () => new (await import("./forecast/window.ts")).ForecastWindow());

const openMapRules = () =>
  openWindow("map-rules", undefined, async () => new (await import("./map-rules.ts")).MapRulesWindow());

const scaleCreature = async (fields: Fields) => (await import("../actions/scaling.ts")).scaleCreature(fields);

export function registerTools(): void {
  defineLazyCalls(["importText", "exportText"], () => import("./import/importer.ts"));
  defineLazyCalls(["forecast"], () => import("./forecast/call.ts"));
  defineLazyCalls(["buildEncounter"], () => import("./forecast/build.ts"));
  defineCalls({ scaleCreature });
  for (const [id, by] of Object.entries({ minus: -1, plus: 1 })) {
    addSheetTool({
      id,
      label: `IRONTITHE.Muster.${id}`,
      icon: `fa-solid fa-angles-${by > 0 ? "up" : "down"}`,
      shows: ({ type, pack }) => type === "creature" && !pack && game.user.isGM,
      open: (actor) => scaleCreature({ actor, by }),
    });
  }
  const importButton = {
    id: "import",
    label: "IRONTITHE.Import.label",
    icon: "fa-file-import",
    gmOnly: true,
    open: openImport,
  };
  addSidebarButton(["ActorDirectory", "ItemDirectory"], importButton);
  addSidebarButton(["ActorDirectory"], {
    id: "forecast",
    label: "IRONTITHE.Forecast.Title",
    icon: "fa-scale-balanced",
    gmOnly: true,
    open: openForecast,
  });
  Hooks.once("init", () => {
    addSettingsMenu("houseMenu", "IRONTITHE.House", "fa-sliders", openHouse);
    addSettingsMenu("mapMenu", "IRONTITHE.Map", "fa-map", openMapRules);
    addSettingsMenu("importMenu", "IRONTITHE.Import", "fa-file-import", openImport);
  });
}
