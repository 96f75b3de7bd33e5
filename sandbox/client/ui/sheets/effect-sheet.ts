// A plain stand-in for Foundry's ActiveEffectConfig: an effect's name, statuses and changes.
import { isV14 } from "../../data/operators.ts";
import { MODES } from "../../documents/active-effect.ts";
import { CONFIG } from "../../globals.ts";
import { all, button, h, replaceContent, text } from "../dom.ts";
import { type Data, type documents, game, getProperty } from "../host.ts";
import { createFormGroup, createTextInput } from "../templates/inputs.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

const STATUS_GRID = "display: grid; grid-template-columns: repeat(3, 1fr); max-height: 11em; overflow: auto";

const changesPath = () => (isV14() ? "system.changes" : "changes");

function changeRow({ key = "", value = "", mode = 2, type = MODES[Number(mode)] }: Data): HTMLElement {
  const types = isV14() ? [...MODES, "subtract"] : MODES;
  const options = types.map((one) => h("option", { value: one, selected: one === type }, one));
  return h(
    "div",
    { "data-change": "", style: "display: grid; grid-template-columns: 3fr 1.5fr 1fr; gap: 0.5em" },
    h("input", { type: "text", value: text(key), "aria-label": "Key", placeholder: "Key" }),
    h("select", { "aria-label": "Mode" }, ...options),
    h("input", { type: "text", value: text(value), "aria-label": "Value", placeholder: "Value" }),
  );
}

export class ActiveEffectConfig extends DocumentSheetV2<documents.ActiveEffect> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["core-window", "active-effect-config"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 520 },
    form: { closeOnSubmit: true },
    actions: { addChange: (_event: Event, target: HTMLElement) => target.before(changeRow({})) },
  };

  get #changes(): Data[] {
    return (getProperty(this.document._source, changesPath()) ?? []) as Data[];
  }

  override _renderHTML() {
    const { name, statuses } = this.document;
    const options = [...CONFIG.statusEffects].map(({ id, name: label }) =>
      h(
        "label",
        { style: "display: flex; align-items: center; gap: 0.4em" },
        h("input", { type: "checkbox", value: id, checked: statuses.has(id) }),
        game.i18n.localize(label),
      ),
    );
    return Promise.resolve([
      createFormGroup({ label: "Name", input: createTextInput({ name: "name", value: name }), rootId: this.id }),
      h("fieldset", {}, h("legend", {}, "Statuses"), h("div", { style: STATUS_GRID }, ...options)),
      h(
        "fieldset",
        {},
        h("legend", {}, "Changes"),
        ...this.#changes.map(changeRow),
        button("Add a change", "fa-plus", { "data-action": "addChange" }),
      ),
      h("div", { class: "form-footer" }, button("Save", "fa-floppy-disk", { type: "submit" })),
    ]);
  }

  override _replaceHTML(result: Node[], content: HTMLElement) {
    replaceContent(content, result);
  }

  /** A change whose key is left blank is removed. */
  override _processFormData(...args: Parameters<DocumentSheetV2<documents.ActiveEffect>["_processFormData"]>) {
    const changes = all(this.element, "[data-change]").flatMap((row, place) => {
      const [key, type = "", value] = all(row, "input, select").map((control) => (control as HTMLInputElement).value);
      return key
        ? { ...this.#changes[place], key, value, ...(isV14() ? { type } : { mode: MODES.indexOf(type) }) }
        : [];
    });
    const statuses = all(this.element, "[type=checkbox]:checked").map((box) => (box as HTMLInputElement).value);
    return { ...super._processFormData(...args), statuses, ...(isV14() ? { system: { changes } } : { changes }) };
  }
}
