import { all, closest, h, icon, withHTML } from "../dom.ts";
import { documents as kinds, fromUuid, type ClientDocument, type Data } from "../host.ts";
import { openDocument } from "../sheets/registry.ts";
import { getDragEventData, setDragData } from "./drag-drop.ts";
import { runMacro } from "./run-macro.ts";

interface EnrichOptions extends Data {
  secrets?: boolean;
  documents?: boolean;
  custom?: boolean;
  relativeTo?: ClientDocument;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: EnrichOptions) => Promise<Node | null> | Node | null;
  onRender?: (element: HTMLElement) => void;
}

export const enrichers: Enricher[] = [];

export const DOCUMENT_ICONS: Record<string, string> = {
  Actor: "fa-user",
  Adventure: "fa-map",
  Item: "fa-suitcase",
  JournalEntry: "fa-book-open",
  Macro: "fa-code",
  RollTable: "fa-table-list",
  Scene: "fa-map",
};

/** Calls an enricher's `onRender` each time that its result enters the page. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback() {
    enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g,
  async enricher([, uuid = "", label], { relativeTo }) {
    const target = await fromUuid(uuid, { relative: relativeTo });
    if (!target) return h("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
    const data = { "data-link": true, "data-uuid": target.uuid, "data-type": target.documentName };
    return h(
      "a",
      { class: "content-link", draggable: "true", role: "link", tabindex: 0, ...data },
      icon(`fa-solid ${DOCUMENT_ICONS[target.documentName] ?? "fa-file-lines"}`),
      label ?? target.name,
    );
  },
};

const textNodes = (node: Node): Text[] => (node instanceof Text ? [node] : [...node.childNodes].flatMap(textNodes));

async function applyEnricher(root: HTMLElement, { id, pattern, enricher, onRender }: Enricher, options: EnrichOptions) {
  for (const node of textNodes(root)) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const result = await enricher(match, options);
      if (!result) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, result) : result);
    }
  }
}

async function enrichHTML(content: string | null | undefined, options: EnrichOptions = {}) {
  const { secrets = false, documents = true, custom = true } = options;
  const root = withHTML(h("div"), content ?? "");
  if (!secrets) for (const secret of all(root, "section.secret:not(.revealed)")) secret.remove();
  if (documents) await applyEnricher(root, contentLinks, options);
  if (custom) for (const enricher of enrichers) await applyEnricher(root, enricher, options);
  return root.innerHTML;
}

export const TextEditor = { enrichHTML, getDragEventData };

export function activateContentLinks() {
  document.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (!uuid) return;
    void fromUuid(uuid).then((linked) =>
      linked instanceof kinds.Macro ? runMacro(linked, { event }) : openDocument(linked),
    );
  });
  document.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
