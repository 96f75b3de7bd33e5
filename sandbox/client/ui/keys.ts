import { instances } from "./api/application.ts";
import { canvas } from "./canvas/canvas.ts";
import { onCanvasKey } from "./canvas/interaction.ts";
import { closest, isTyping } from "./dom.ts";
import { dismissMenu } from "./ux/context-menu.ts";

/** Escape closes a menu, else the HUD, else every window, else it lets go of the selected tokens. */
function dismiss() {
  if (dismissMenu()) return;
  const { hud } = canvas.tokens;
  hud.object?.element.focus();
  const open = hud.rendered ? [hud] : [...instances.values()].filter((app) => app.hasFrame);
  for (const app of open) void app.close({ closeKey: true });
  if (!open.length) canvas.tokens.releaseAll();
}

export function onKeyDown(event: KeyboardEvent) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isTyping(event)) {
    if (event.key === "Escape") (event.target as HTMLElement).blur();
    return;
  }
  // Only the stand-in's own links: Foundry gives a system's no such help.
  const link = closest(event, ".entry-name, .effect-control, a[data-link]");
  if (link && [" ", "Enter"].includes(event.key)) link.click();
  else if (event.key === "Escape") dismiss();
  else if (!onCanvasKey(event)) return;
  event.preventDefault();
}
