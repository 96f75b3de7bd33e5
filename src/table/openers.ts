// Ways in to windows that load on first use.
import { localize, warnIfRefused } from "./i18n.ts";
import { SYSTEM } from "./system.ts";

type Window = foundry.applications.api.ApplicationV2.Any;

const opening = new Map<string, Promise<unknown>>();

/** Brings forward the window of this name, for this actor if any, and makes it only if there is none. */
export async function openWindow(
  name: string,
  actor: Actor.Implementation | undefined,
  make: (id: string) => Window | Promise<Window>,
): Promise<void> {
  const id = [SYSTEM, name, ...(actor?.uuid.split(".") ?? [])].join("-");
  const show = async () => (foundry.applications.instances.get(id) ?? (await make(id))).render({ force: true });
  const shown = opening.get(id) ?? show().finally(() => opening.delete(id));
  opening.set(id, shown);
  await shown;
}

export async function openSheet(document: { sheet: unknown } | undefined): Promise<void> {
  if (document?.sheet instanceof foundry.applications.api.ApplicationV2) await document.sheet.render({ force: true });
}

/** A GM's button in the system's settings. Its strings are `name`, `label` and `hint` under `labels`. */
export function addSettingsMenu(key: string, labels: string, icon: string, open: () => Promise<void>): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const strings = { name: `${labels}.name`, label: `${labels}.label`, hint: `${labels}.hint` };
  game.settings.registerMenu(SYSTEM, key, { ...strings, icon: `fa-solid ${icon}`, type: Opener, restricted: true });
}

export interface SidebarButton {
  id: string;
  label: string;
  icon: string;
  gmOnly?: boolean;
  open(): unknown;
}

type Directory = "ActorDirectory" | "ItemDirectory" | "CompendiumDirectory";

/** A button at the foot of sidebar tabs. */
export function addSidebarButton(directories: Directory[], button: SidebarButton): void {
  const { id, label, icon, gmOnly } = button;
  const draw = (_directory: unknown, element: HTMLElement) => {
    const footer = element.querySelector(".directory-footer");
    if (!footer || (gmOnly && !game.user.isGM) || footer.querySelector(`[data-${SYSTEM}="${id}"]`)) return;
    footer.insertAdjacentHTML(
      "beforeend",
      `<button type="button" data-${SYSTEM}="${id}"><i class="fa-solid ${icon}" inert></i></button>`,
    );
    footer.lastElementChild?.append(localize(label));
    footer.lastElementChild?.addEventListener("click", () => void warnIfRefused(() => button.open()));
  };
  for (const directory of directories) Hooks.on(`render${directory}`, draw);
}
