export const SYSTEM = "irontithe";

/** The version of the stored format. Raise it with each migration. */
export const FORMAT = 2;

export const systemPath = (path: string) => `systems/${SYSTEM}/${path}`;
export const templatePath = (name: string) => systemPath(`templates/${name}.hbs`);
export const iconPath = (name: string) => systemPath(`icons/${name}.svg`);

/** Fires one of the system's own hooks. With `cancellable`, gives false if a listener returned false. */
export function fireHook(name: string, args: unknown[], cancellable = false): boolean {
  const hooks = Hooks as unknown as Record<"call" | "callAll", (hook: string, ...args: unknown[]) => boolean>;
  return hooks[cancellable ? "call" : "callAll"](`${SYSTEM}.${name}`, ...args);
}

/** A day on the world's clock, in seconds. */
export const DAY = 86_400;
