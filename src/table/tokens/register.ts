import { TableEffect } from "../effects/document.ts";
import { StackHud } from "./hud.ts";
import { listStatuses } from "./statuses.ts";

export function registerTokens(): void {
  Hooks.once("init", () => {
    CONFIG.ActiveEffect.documentClass = TableEffect;
    CONFIG.Token.hudClass = StackHud;
    listStatuses();
  });
}
