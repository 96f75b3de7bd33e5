import { defineCalls } from "../../table/api.ts";
import { addSettingsMenu, addSidebarButton, openWindow } from "../../table/openers.ts";

export const openImport = () =>
  openWindow("import", undefined, async () => new (await import("./import/window.ts")).ImportWindow());
export const openHouse = () =>
  openWindow("house", undefined, async () => new (await import("./house/window.ts")).HouseWindow());
export const openForecast = () =>
  openWindow("forecast", undefined, async () => new (await import("./forecast/window.ts")).ForecastWindow());

const openMapRules = () =>
  openWindow("map-rules", undefined, async () => new (await import("./map-rules.ts")).MapRulesWindow());

export function registerTools(): void {
  defineCalls({
    importText: async (fields) => (await import("./import/importer.ts")).importText(fields),
    exportText: async (fields) => (await import("./import/importer.ts")).exportText(fields),
    forecast: async (fields) => (await import("./forecast/call.ts")).forecast(fields),
  });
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
