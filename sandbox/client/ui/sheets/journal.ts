import type { FormConfig, RenderOptions } from "../api/options.ts";
import { button, closest, h, text } from "../dom.ts";
import { CONST, game, getProperty, type Data, type documents } from "../host.ts";
import { confirmDeletion } from "../sidebar/entry-list.ts";
import { createEditorInput, createTextInput } from "../templates/inputs.ts";
import { CoreSheet, richText } from "./core-sheet.ts";

export class JournalEntrySheet extends CoreSheet<documents.JournalEntry> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    viewPermission: 2,
    position: { width: 700, height: 620 },
    actions: {
      goToPage(this: JournalEntrySheet, _event: Event, target: HTMLElement) {
        void this.render({ pageId: target.dataset.pageId });
      },
      async createPage(this: JournalEntrySheet) {
        const { pages } = this.document;
        const sort = Math.max(0, ...pages.map((page) => page.sort)) + CONST.SORT_INTEGER_DENSITY;
        const data = { name: `Page ${pages.size + 1}`, type: "text", sort };
        const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [data], { renderSheet: true });
        await this.render({ pageId: page?.id });
      },
      editPage(this: JournalEntrySheet) {
        this.#shown?.sheet?.render({ force: true });
      },
      deletePage(this: JournalEntrySheet) {
        void confirmDeletion(this.#shown);
      },
    },
  };
  #shown: documents.JournalEntryPage | undefined;

  override async _renderHTML(_context: Data, options: RenderOptions) {
    const pageId = options.pageId ?? this.#shown?.id;
    const pages = this.document.pages
      .filter((page) => page.testUserPermission(game.user, 2))
      .sort((a, b) => a.sort - b.sort);
    const shown = (this.#shown = pages.find((page) => page.id === pageId) ?? pages[0]);
    const tools = h(
      "div",
      { class: "page-list" },
      button("Add a page", "fa-plus", { "data-action": "createPage" }),
      shown && button("Edit this page", "fa-pen-to-square", { "data-action": "editPage" }),
      shown && button("Delete this page", "fa-trash", { "data-action": "deletePage" }),
    );
    const top = this.isEditable ? [tools] : [];
    if (!shown) return [...top, h("p", { class: "hint" }, "This journal has no pages.")];
    const links = pages.map((page) =>
      h(
        "button",
        { type: "button", "data-action": "goToPage", "data-page-id": page.id, "aria-pressed": String(page === shown) },
        page.name,
      ),
    );
    const source = text(getProperty(shown, "src"));
    const image = source && h("img", { src: source, alt: shown.name });
    const page = h(
      "article",
      { class: "journal-entry-page", tabindex: 0 },
      h("h2", {}, shown.name),
      image,
      await richText(shown, "text.content"),
    );
    return [...top, ...(pages.length > 1 ? [h("div", { class: "page-list" }, ...links)] : []), page];
  }
}

export class JournalPageSheet extends CoreSheet<documents.JournalEntryPage> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-page-sheet"],
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  override _renderHTML() {
    const { name, text: body } = this.document;
    const editor = createEditorInput({ name: "text.content", value: body.content, height: 260 });
    return [
      this._group("Name", createTextInput({ name: "name", value: name })),
      this._group("Text", editor, "Drop a macro, an actor or an item here to link to it."),
      h("div", { class: "form-footer" }, button("Save", "fa-floppy-disk", { type: "submit" })),
    ];
  }

  override _onChangeForm(config: FormConfig, event: Event) {
    if (closest(event, "prose-mirror")) void this._onSubmitForm(config, event);
  }
}
