import { TableEffect } from "../effects/document.ts";
import { StackHud } from "./hud.ts";
import { numberCopies } from "./numbering.ts";
import { followDispositions } from "./rims.ts";
import { listStatuses } from "./statuses.ts";

export function registerTokens(): void {
  numberCopies();
  followDispositions();
  Hooks.once("init", () => {
    CONFIG.ActiveEffect.documentClass = TableEffect;
    CONFIG.Token.hudClass = StackHud;
    listStatuses();
  });
}
