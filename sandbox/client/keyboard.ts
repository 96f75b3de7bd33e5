import { CONST } from "../common/constants.ts";
import { game } from "./globals.ts";

export interface Binding {
  key: string;
  modifiers?: string[];
}

export interface KeybindingAction {
  name: string;
  hint?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  onDown?: (context: object) => unknown;
  onUp?: (context: object) => unknown;
}

export class ClientKeybindings {
  readonly actions = new Map<string, KeybindingAction>();
  readonly bindings = new Map<string, Binding[]>();

  register(namespace: string, action: string, data: KeybindingAction): void {
    if (game.userId && (game.user as unknown)) throw new Error("You cannot register a Keybinding after the init hook.");
    const bindings = [...(data.uneditable ?? []), ...(data.editable ?? [])];
    this.actions.set(`${namespace}.${action}`, data);
    this.bindings.set(
      `${namespace}.${action}`,
      bindings.map((binding) => ({ modifiers: [], ...binding })),
    );
  }

  get(namespace: string, action: string): Binding[] {
    const bindings = this.bindings.get(`${namespace}.${action}`);
    if (!bindings) throw new Error(`"${namespace}.${action}" is not a registered keybinding action.`);
    return bindings;
  }

  set(namespace: string, action: string, bindings: Binding[]): Promise<void> {
    this.get(namespace, action);
    this.bindings.set(`${namespace}.${action}`, bindings);
    return Promise.resolve();
  }
}

export class KeyboardManager {
  static readonly MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };
  static readonly MODIFIER_CODES: Record<string, string[]> = {
    Alt: ["AltLeft", "AltRight"],
    Control: ["ControlLeft", "ControlRight", "MetaLeft", "MetaRight"],
    Shift: ["ShiftLeft", "ShiftRight"],
  };

  readonly downKeys = new Set<string>();

  constructor() {
    for (const type of ["keydown", "keyup"] as const)
      window.addEventListener(type, (event) => {
        this.#onKey(event);
      });
    window.addEventListener("blur", () => {
      this.downKeys.clear();
    });
  }

  get hasFocus(): boolean {
    return document.activeElement?.matches("input, select, textarea, [contenteditable=true]") ?? false;
  }

  isModifierActive(modifier: string): boolean {
    const codes = KeyboardManager.MODIFIER_CODES[modifier];
    if (!codes) throw new Error(`"${modifier}" is not a modifier key.`);
    return codes.some((code) => this.downKeys.has(code));
  }

  #onKey(event: KeyboardEvent): void {
    const { code: key, repeat, shiftKey: isShift, altKey: isAlt } = event;
    const up = event.type === "keyup";
    if (up) this.downKeys.delete(key);
    else this.downKeys.add(key);
    if (!game.ready || this.hasFocus) return;
    const isControl = event.ctrlKey || event.metaKey;
    const held = Object.entries({ Shift: isShift, Alt: isAlt, Control: isControl });
    const modifiers = held
      .filter(([name, down]) => down && !KeyboardManager.MODIFIER_CODES[name]?.includes(key))
      .map(([name]) => name);
    const rank = ({ precedence }: KeybindingAction) => precedence ?? CONST.KEYBINDING_PRECEDENCE.NORMAL;
    for (const [id, action] of [...game.keybindings.actions].sort(([, a], [, b]) => rank(a) - rank(b))) {
      const matches = ({ key: bound, modifiers: needed = [] }: Binding) =>
        bound === key &&
        (up ||
          (needed.every((name) => modifiers.includes(name)) &&
            modifiers.every((name) => needed.includes(name) || action.reservedModifiers?.includes(name))));
      if ((action.restricted && !game.user.isGM) || (repeat && !action.repeat)) continue;
      if (!game.keybindings.bindings.get(id)?.some(matches)) continue;
      if (
        !(up ? action.onUp : action.onDown)?.({
          event,
          key,
          up,
          repeat,
          isShift,
          isAlt,
          isControl,
          modifiers,
          action: id,
        })
      )
        continue;
      event.preventDefault();
      return;
    }
  }
}
