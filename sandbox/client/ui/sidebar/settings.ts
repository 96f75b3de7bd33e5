import { ApplicationV2, instances } from "../api/application.ts";
import { button, h, replaceContent, text } from "../dom.ts";
import { fields, game, localize, ui, type Data, type SettingConfig } from "../host.ts";
import { toggleTheme } from "../theme.ts";
import { fieldInput } from "../templates/field-inputs.ts";
import * as inputs from "../templates/inputs.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { assignCharacters } from "./characters.ts";
import { AbstractSidebarTab } from "./tab.ts";

const CONTROLS = {
  Select: "Click a token; Shift-click for several",
  Move: "Drag it, or use the arrow keys",
  Target: "T over a token, or double right-click; Shift for several",
  Sheet: "Double-click, or Enter",
  "Bars, status": "Right-click, or H",
  Remove: "Delete",
  "Look around": "Wheel to zoom, right-drag to pan",
  Hotbar: "Drop from a sheet, then click or press 1 to 0. Click an empty slot to write a macro",
  "Pop out": "Right-click a sidebar tab or a message",
};

const editableSettings = () =>
  [...game.settings.settings].filter(
    ([, { config, scope }]) => config && (scope !== "world" || game.user.can("SETTINGS_MODIFY")),
  );

function settingInput(name: string, { namespace, key, type, choices, range }: SettingConfig) {
  const config = { name, value: game.settings.get(namespace, key), localize: true };
  if (type instanceof fields.DataField) return fieldInput(type, config);
  if (choices)
    return inputs.createSelectInput({
      ...config,
      options: choices,
      dataset: type === Number ? { dtype: "Number" } : {},
    });
  if (type === Boolean) return inputs.createCheckboxInput(config);
  return type === Number ? inputs.createNumberInput({ ...config, ...range }) : inputs.createTextInput(config);
}

async function saveSettings(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended) {
  const changed = editableSettings().filter(
    ([name, { namespace, key }]) => object[name] !== game.settings.get(namespace, key),
  );
  for (const [name, { namespace, key }] of changed) await game.settings.set(namespace, key, object[name]);
  if (changed.some(([, setting]) => setting.requiresReload))
    ui.notifications.info("Reload the page to finish the change.");
}

export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    classes: ["core-window"],
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"], resizable: true },
    position: { width: 620 },
    form: { handler: saveSettings, closeOnSubmit: true },
    actions: {
      openSubmenu(_event: Event, target: HTMLElement) {
        const Menu = game.settings.menus.get(target.dataset.key ?? "")?.type as typeof ApplicationV2;
        void new Menu().render({ force: true });
      },
    },
  };

  override _renderHTML() {
    const menus = [...game.settings.menus]
      .filter(([, menu]) => !menu.restricted || game.user.can("SETTINGS_MODIFY"))
      .map(([key, { name, label, hint, icon }]) => {
        const input = button(localize(text(label)), text(icon), { "data-action": "openSubmenu", "data-key": key });
        return inputs.createFormGroup({ input, label: name, hint, localize: true });
      });
    const settings = editableSettings().map(([name, setting]) =>
      inputs.createFormGroup({
        input: settingInput(name, setting),
        label: setting.name,
        hint: setting.hint,
        rootId: this.id,
        localize: true,
      }),
    );
    if (!menus.length && !settings.length) return [h("p", { class: "hint" }, "There is nothing for you to set.")];
    return [
      ...menus,
      ...settings,
      h("div", { class: "form-footer" }, button("Save Changes", "fa-floppy-disk", { type: "submit" })),
    ];
  }

  override _replaceHTML(result: Node[], content: HTMLElement) {
    replaceContent(content, result);
  }
}

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";
  static override DEFAULT_OPTIONS: Data = {
    window: { title: "Settings" },
    actions: {
      configure: () => (instances.get("settings-config") ?? new SettingsConfig()).render({ force: true }),
      assignCharacters,
      toggleTheme,
    },
  };

  override _renderHTML() {
    const heading = (words: string) => h("h2", { class: "sidebar-heading" }, words);
    const help = Object.entries(CONTROLS).flatMap(([aim, how]) => [h("dt", {}, aim), h("dd", {}, how)]);
    return [
      heading(`${game.system.title} ${game.system.version}`),
      button("Game Settings", "fa-gears", { "data-action": "configure" }),
      button("Assign Characters", "fa-user-check", { "data-action": "assignCharacters" }),
      button("Light or dark theme", "fa-circle-half-stroke", { "data-action": "toggleTheme" }),
      heading("Controls"),
      h("dl", { class: "controls-help" }, ...help),
      heading("About this table"),
      h(
        "p",
        { class: "hint" },
        "This is not Foundry Virtual Tabletop. It is a small stand-in that runs the same system files, so that you can try them without a licence.",
      ),
    ];
  }
}
