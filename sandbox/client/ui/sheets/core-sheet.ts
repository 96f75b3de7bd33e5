import { h, replaceContent, text, withHTML } from "../dom.ts";
import { getProperty, type ClientDocument, type Data } from "../host.ts";
import { createFormGroup } from "../templates/inputs.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export async function richText(document: ClientDocument, path: string) {
  const options = { secrets: document.isOwner, relativeTo: document };
  return withHTML(h("div"), await TextEditor.enrichHTML(text(getProperty(document, path)), options));
}

/** The stand-in's own sheets are for reading and using a document, so their buttons stay enabled. */
export class CoreSheet<Shown extends ClientDocument> extends DocumentSheetV2<Shown> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["core-window"],
    window: { resizable: true, controls: [{ action: "copyUuid", icon: "fa-solid fa-passport", label: "Copy UUID" }] },
    position: { width: 560 },
  };

  override _replaceHTML(result: Node[], content: HTMLElement) {
    replaceContent(content, result);
  }
  override _toggleDisabled() {}

  _group(label: string, input: HTMLElement, hint?: string) {
    return createFormGroup({ label, input, hint, rootId: this.id, stacked: true });
  }
}
