// Ways in to windows that load on first use.
import { localize, warnIfRefused } from "./i18n.ts";
import { SYSTEM } from "./system.ts";

type WindowClass = new () => foundry.applications.api.ApplicationV2.Any;

/** Opens a window, or brings it forward if it is open already. */
export async function openWindow(id: string, load: () => Promise<WindowClass>): Promise<void> {
  const Loaded = await load();
  await (foundry.applications.instances.get(`${SYSTEM}-${id}`) ?? new Loaded()).render({ force: true });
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
