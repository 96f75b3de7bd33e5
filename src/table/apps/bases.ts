// Foundry's Handlebars applications. The mixin's own type is too deep for the compiler, so each is cast to a plain class.
import { patch } from "./patch.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

export declare class WindowShape extends foundry.applications.api.ApplicationV2 {
  static PARTS: Parts;
}

export declare class ActorSheetShape extends foundry.applications.sheets.ActorSheetV2 {
  static PARTS: Parts;
}

export declare class ItemSheetShape extends foundry.applications.sheets.ItemSheetV2 {
  static PARTS: Parts;
}

/** Patches each part in place, where Foundry would make it anew, so that focus, scroll and half-typed text survive. */
function patching(Window: typeof WindowShape): typeof WindowShape {
  return class extends Window {
    protected override _replaceHTML(...[result, content, options]: Parameters<WindowShape["_replaceHTML"]>): void {
      const added: Record<string, HTMLElement> = {};
      for (const [part, fresh] of Object.entries(result as typeof added)) {
        const drawn = content.querySelector<HTMLElement>(`[data-application-part="${part}"]`);
        const hasFocus = () => drawn?.contains(content.ownerDocument.activeElement);
        const focused = hasFocus();
        if (drawn) patch(drawn, fresh);
        else added[part] = fresh;
        // The control that was used may be gone, and a keyboard should not have to start again from the top of the page.
        if (focused && !hasFocus()) drawn?.focus({ preventScroll: true });
      }
      super._replaceHTML(added, content, options);
    }
  };
}

const withTemplates = (Base: object) =>
  // The mixin's own type lacks the members that WindowShape declares.
  HandlebarsApplicationMixin(Base as typeof ApplicationV2) as unknown as typeof WindowShape;

export const WindowBase = withTemplates(ApplicationV2);
export const PatchedWindow = patching(WindowBase);
export const ActorSheetBase = patching(withTemplates(ActorSheetV2)) as typeof ActorSheetShape;
export const ItemSheetBase = patching(withTemplates(ItemSheetV2)) as typeof ItemSheetShape;
