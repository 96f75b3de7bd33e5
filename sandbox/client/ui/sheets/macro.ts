import { button, h } from "../dom.ts";
import type { Data, documents } from "../host.ts";
import { createSelectInput, createTextareaInput, createTextInput } from "../templates/inputs.ts";
import { runMacro } from "../ux/run-macro.ts";
import { CoreSheet } from "./core-sheet.ts";

export class MacroConfig extends CoreSheet<documents.Macro> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["macro-config"],
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
    actions: {
      async execute(this: MacroConfig) {
        await this.submit();
        await runMacro(this.document);
      },
    },
  };

  override _renderHTML() {
    const disabled = !this.isEditable;
    const { name, type, command } = this.document;
    const code = createTextareaInput({ name: "command", value: command, disabled });
    code.setAttribute("rows", "12");
    const options = { script: "Script", chat: "Chat" };
    return [
      this._group("Name", createTextInput({ name: "name", value: name, disabled })),
      this._group("Type", createSelectInput({ name: "type", value: type, options, disabled })),
      this._group("Command", code),
      h(
        "div",
        { class: "form-footer" },
        button("Save", "fa-floppy-disk", { type: "submit", disabled }),
        button("Run", "fa-play", { "data-action": "execute" }),
      ),
    ];
  }
}
