// Gives each of our windows, as it opens, the focus and a place on the screen.
import { SYSTEM } from "../system.ts";
import { noteOpener, takeFocus } from "./focus.ts";

export function registerWindows(): void {
  document.addEventListener("focusin", noteOpener);
  Hooks.on("renderApplicationV2", (app, element, _context, { isFirstRender }) => {
    if (!isFirstRender || !app.hasFrame || !element.classList.contains(SYSTEM)) return;
    takeFocus(app, element);
    void import("./placing.ts").then(({ placeWindow }) => placeWindow(app, element));
  });
}
