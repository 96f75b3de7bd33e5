import { button, h, iconButton, one, text } from "../dom.ts";
import { fields, game, getProperty, localize, type Data, type documents } from "../host.ts";
import { confirmDeletion } from "../sidebar/entry-list.ts";
import { fieldGroup } from "../templates/field-inputs.ts";
import * as inputs from "../templates/inputs.ts";
import { CoreSheet } from "./core-sheet.ts";
import { openDocument } from "./registry.ts";

const FORM = { window: { contentClasses: ["standard-form"] }, position: { width: 440 }, form: { closeOnSubmit: true } };

const typeLabel = (type: string) => localize(`TYPES.RegionBehavior.${type}`);
const footer = () =>
  h(
    "div",
    { class: "form-footer" },
    button("Save", "fa-floppy-disk", { type: "submit" }),
    button("Delete", "fa-trash", { "data-action": "delete" }),
  );

function remove(this: RegionConfig | RegionBehaviorConfig) {
  void confirmDeletion(this.document);
}

export class RegionConfig extends CoreSheet<documents.RegionDocument> {
  static override DEFAULT_OPTIONS: Data = {
    ...FORM,
    classes: ["region-config"],
    actions: {
      delete: remove,
      async addBehavior(this: RegionConfig) {
        const { value: type } = one(this.element, "select:not([name])") as HTMLSelectElement;
        await this.submit();
        await this.document.createEmbeddedDocuments("RegionBehavior", [{ type, name: typeLabel(type) }], {
          renderSheet: true,
        });
      },
      editBehavior(this: RegionConfig, _event: Event, target: HTMLElement) {
        void openDocument(this.document.behaviors.get(target.dataset.id));
      },
    },
  };

  override _renderHTML() {
    const stored = (name: string) => ({ name, value: getProperty(this.document._source, name) });
    const group = (label: string, input: HTMLElement | HTMLElement[]) =>
      inputs.createFormGroup({ label, input, rootId: this.id });
    const options = { 0: "On the region layer", 1: "Always for the GM", 2: "Always for everyone" };
    const types = game.documentTypes.RegionBehavior?.map((value) => ({ value, label: typeLabel(value) }));
    return [
      group("Name", inputs.createTextInput(stored("name"))),
      group("Shown", inputs.createSelectInput({ ...stored("visibility"), options, dataset: { dtype: "Number" } })),
      group("Bottom", inputs.createNumberInput(stored("elevation.bottom"))),
      group("Top", inputs.createNumberInput(stored("elevation.top"))),
      ...this.document.behaviors.map(({ id, name, type }) =>
        button(name || typeLabel(type), "fa-pen-to-square", { "data-action": "editBehavior", "data-id": id }),
      ),
      group("New behaviour", [
        inputs.createSelectInput({ options: types }),
        iconButton("Add the behaviour", "fa-plus", { "data-action": "addBehavior" }),
      ]),
      footer(),
    ];
  }
}

/** As in Foundry, a list or a plain object gets no input, so a model that has one needs a sheet of its own. */
function editable(field: fields.DataField): fields.DataField[] {
  if (field instanceof fields.SchemaField) return field.values().flatMap(editable);
  const isList = field instanceof fields.ArrayField && !(field instanceof fields.SetField);
  return isList || field instanceof fields.ObjectField ? [] : [field];
}

export class RegionBehaviorConfig extends CoreSheet<documents.RegionBehavior> {
  static override DEFAULT_OPTIONS: Data = { ...FORM, classes: ["behavior-config"], actions: { delete: remove } };

  override _renderHTML() {
    const { schema, _model, _source } = this.document;
    const group = (field: fields.DataField, label?: string) =>
      fieldGroup(
        field,
        { label, rootId: this.id, localize: !label },
        { value: getProperty(_source, text(field.fieldPath)) },
      );
    return [
      ...["Name", "Disabled"].map((label) => group(schema.get(label.toLowerCase()) as fields.DataField, label)),
      ...(_model ? editable(_model.schema) : []).map((field) => group(field)),
      footer(),
    ];
  }
}
