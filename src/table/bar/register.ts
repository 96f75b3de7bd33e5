// All of the action bar that loads at world start: its setting, its key, and the moments at which it is first needed.
import { registerSwitch } from "../settings.ts";
import { SYSTEM } from "../system.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "irontithe.actionBar": boolean;
  }
}

const load = async () => (await import("./bar.ts")).actionBar;

let isLoaded = false;

function wake(): void {
  isLoaded ||= game.settings.get(SYSTEM, "actionBar");
  if (isLoaded) void load().then((bar) => bar.wake());
}

export function registerBar(): void {
  registerSwitch("actionBar", "IRONTITHE.Bar", { scope: "user", default: true, onChange: wake });
  game.keybindings.register(SYSTEM, "actionBar", {
    name: "IRONTITHE.Bar.key",
    editable: [{ key: "KeyB" }],
    onDown: () => {
      if (isLoaded) void load().then((bar) => bar.focus());
      return isLoaded;
    },
  });
  // Foundry selects a player's token as it draws the scene, before the game is ready.
  Hooks.once("ready", () => {
    const hasSubject = () => Boolean(canvas.tokens?.controlled.length) || game.user.character !== null;
    const wakeIf = (isOwn: boolean) => {
      if (isOwn && hasSubject()) wake();
    };
    Hooks.on("controlToken", wake);
    Hooks.on("targetToken", (user) => wakeIf(user.isSelf));
    Hooks.on("updateUser", (user, changed) => wakeIf(user.isSelf && "character" in changed));
    Hooks.on("updateCombat", () => wakeIf(true));
    isLoaded = hasSubject() && game.settings.get(SYSTEM, "actionBar");
    if (isLoaded) void load().then((bar) => bar.refresh());
  });
}
