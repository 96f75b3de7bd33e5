import { button, h } from "../dom.ts";
import { documents, escapeHTML, game, ui, type Data } from "../host.ts";
import { CoreSheet, richText } from "./core-sheet.ts";
import { JournalEntrySheet, JournalPageSheet } from "./journal.ts";
import { MacroConfig } from "./macro.ts";
import { ActiveEffectConfig } from "./effect-sheet.ts";
import { RegionBehaviorConfig, RegionConfig } from "./region.ts";
import { registerSheet } from "./registry.ts";

class RollTableSheet extends CoreSheet<documents.RollTable> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    viewPermission: 2,
    actions: {
      drawResult(this: RollTableSheet) {
        void this.document.draw();
      },
    },
  };

  override async _renderHTML() {
    const results = this.document.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    const rows = results.map(async (result) =>
      h(
        "tr",
        {},
        h("td", {}, [...new Set(result.range)].join("–")),
        h("td", {}, h("strong", {}, result.name), await richText(result, "description")),
      ),
    );
    const head = h("thead", {}, h("tr", {}, h("th", {}, this.document.formula || "Roll"), h("th", {}, "Result")));
    return [
      await richText(this.document, "description"),
      h("table", {}, head, h("tbody", {}, ...(await Promise.all(rows)))),
      button("Draw a result", "fa-dice-d20", { "data-action": "drawResult" }),
    ];
  }
}

class AdventureImporter extends CoreSheet<documents.Adventure> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["adventure-importer"],
    actions: {
      async import(this: AdventureImporter) {
        await this.close();
        const { created, updated } = await this.document.import();
        if (Object.keys({ ...created, ...updated }).length > 0)
          ui.notifications.info(`Imported ${escapeHTML(this.document.name)}.`);
      },
    },
  };

  override async _renderHTML() {
    return [
      h("h2", {}, this.document.name),
      await richText(this.document, "description"),
      h("p", { class: "hint" }, "Importing again replaces the documents that an earlier import made."),
      button("Import Adventure", "fa-download", { "data-action": "import", disabled: !game.user.isGM }),
    ];
  }
}

export function registerCoreSheets() {
  registerSheet(documents.JournalEntry, "core", JournalEntrySheet);
  registerSheet(documents.JournalEntryPage, "core", JournalPageSheet);
  registerSheet(documents.ActiveEffect, "core", ActiveEffectConfig);
  registerSheet(documents.RollTable, "core", RollTableSheet);
  registerSheet(documents.Macro, "core", MacroConfig);
  registerSheet(documents.RegionDocument, "core", RegionConfig);
  registerSheet(documents.RegionBehavior, "core", RegionBehaviorConfig);
  registerSheet(documents.Adventure, "core", AdventureImporter);
}
