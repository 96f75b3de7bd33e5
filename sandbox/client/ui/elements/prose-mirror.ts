import { h, iconButton, withHTML } from "../dom.ts";
import { cleanHTML } from "../host.ts";
import { getDragEventData } from "../ux/drag-drop.ts";
import { FormInputElement } from "./form-input.ts";

/** A plain editable area that saves when Foundry's editor does: on its button, on Ctrl+S, and on leaving the page. */
export class ProseMirrorElement extends FormInputElement<string> {
  #enriched = "";
  #editor: HTMLElement | undefined;
  #pristine = "";

  get #toggled() {
    return this.hasAttribute("toggled");
  }
  get open() {
    return !this.#toggled || this.hasAttribute("open");
  }
  set open(open: boolean) {
    if (!open) this.#save();
    this.toggleAttribute("open", open);
    this.refresh();
    this.#editor?.focus();
    this.dispatchEvent(new Event(open ? "open" : "close"));
  }

  isDirty() {
    return this.#editor !== undefined && this.#editor.innerHTML !== this.#pristine;
  }

  disconnectedCallback() {
    this.#save();
  }

  #save() {
    if (!this.isDirty() || !this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    const html = this._getValue();
    this.#editor = undefined;
    this.value = html;
  }

  protected override _getValue() {
    return this.#editor && this.isDirty() ? this.#editor.innerHTML : this._value;
  }

  protected _initialValue() {
    const value = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    this.#enriched = this.innerHTML;
    this.classList.add("editor", "prosemirror");
    return value;
  }

  protected _buildElements() {
    const editing = this.open && !this.disabled;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.#editor = undefined;
    return editing ? this.#buildEditor() : this.#buildView();
  }

  #buildView() {
    const html = this.#toggled ? this.#enriched : cleanHTML(this._value);
    const edit = iconButton("Edit", "fa-pen-to-square", {}, "toggle");
    edit.addEventListener("click", () => (this.open = true));
    return [withHTML(h("div", { class: "editor-content" }), html), edit];
  }

  #buildEditor() {
    const attributes = { contenteditable: "true", role: "textbox", "aria-multiline": "true", "aria-label": this.label };
    const editor = withHTML(h("div", { class: "editor-content ProseMirror", ...attributes }), cleanHTML(this._value));
    this.#editor = editor;
    this.#pristine = editor.innerHTML;
    const finish = (event: Event) => {
      event.preventDefault();
      event.stopPropagation();
      if (this.#toggled) this.open = false;
      else this.#save();
    };
    const save = iconButton("Save", "fa-floppy-disk", { "data-action": "save" });
    save.addEventListener("click", finish);
    editor.addEventListener("keydown", (event) => {
      if (event.key === "s" && (event.ctrlKey || event.metaKey)) finish(event);
    });
    editor.addEventListener("drop", (event) => {
      const { uuid } = getDragEventData(event);
      if (!uuid) return;
      event.preventDefault();
      event.stopPropagation();
      editor.append(h("p", {}, `@UUID[${uuid}]`));
    });
    // The button that opened it stays, disabled.
    const spent = this.#toggled ? [iconButton("Edit", "fa-pen-to-square", { disabled: true }, "toggle")] : [];
    return [
      h("div", { class: "menu-container editor-menu" }, save),
      h("div", { class: "editor-container" }, editor),
      ...spent,
    ];
  }
}
