// The keys that, held during a click or with a hotbar number, roll without the dialog.
import { SYSTEM } from "../system.ts";
import { keysOf } from "../engine/lists.ts";

const DEFAULTS = { quick: ["Shift"], advantage: ["Alt"], disadvantage: ["Control", "Meta"] };
type RollKey = keyof typeof DEFAULTS;

const FLAGS = { Shift: "shiftKey", Alt: "altKey", Control: "ctrlKey", Meta: "metaKey" } as const;

export function registerRollKeys(): void {
  for (const [action, keys] of Object.entries(DEFAULTS)) {
    game.keybindings.register(SYSTEM, action, {
      name: `IRONTITHE.Dialog.Key.${action}`,
      editable: keys.flatMap((key) => [{ key: `${key}Left` }, { key: `${key}Right` }]),
    });
  }
  game.keybindings.register(SYSTEM, "hotbar", {
    name: "IRONTITHE.Dialog.Key.hotbar",
    uneditable: Array.from({ length: 10 }, (_, digit) => ({ key: `Digit${digit}` })),
    reservedModifiers: ["Shift", "Alt", "Control"],
    precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY,
    onDown: ({ key, isAlt, modifiers }) => modifiers.length > 0 && rollSlot(Number(key.at(-1)) || 10, isAlt),
  });
}

/** Foundry runs a slot only for a bare number. Its Alt with 1 to 5 still turns to any other page that is in use. */
function rollSlot(number: number, isAlt: boolean): boolean {
  const { page } = ui.hotbar;
  const turnsPage =
    isAlt && number <= 5 && number !== page && game.user.getHotbarMacros(number).some((one) => one.macro);
  const macro = game.user.getHotbarMacros(page)[number - 1]?.macro;
  if (turnsPage || !heldKeys() || !macro?.command.startsWith("game.system.api.")) return false;
  void macro.execute();
  return true;
}

/** A click knows its own modifier keys, even when another window had the focus as they went down. */
function isDown(code: string, event?: Event): boolean {
  const flag = Object.entries(FLAGS).find(([name]) => code.startsWith(name))?.[1];
  if (flag && event && flag in event) return (event as MouseEvent)[flag];
  return (flag ? [code, `${code}Left`, `${code}Right`] : [code]).some((one) => game.keyboard.downKeys.has(one));
}

/** The fields to roll with at once, or nothing if no key asks for that. A macro has no event. */
export function heldKeys(event?: Event): Partial<Record<Exclude<RollKey, "quick">, true>> | undefined {
  const held = keysOf(DEFAULTS).filter((action) =>
    game.keybindings
      .get(SYSTEM, action)
      .some(({ key, modifiers }) => [key, ...modifiers].every((code) => isDown(code, event))),
  );
  if (held.length === 0) return undefined;
  return Object.fromEntries(held.flatMap((action) => (action === "quick" ? [] : [[action, true]])));
}
