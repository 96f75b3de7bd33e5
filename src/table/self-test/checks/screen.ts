// Sheets and the sidebar, for every ruleset.
import { isActor, isItem } from "../../subjects.ts";
import { SYSTEM } from "../../system.ts";
import { yesOrNo, isDrawn, present, same, until } from "../check.ts";
import { type Checks, ownPacks, type Stage } from "../stage.ts";
import { ownTypes } from "./installation.ts";

/** Data for each of our types: an entry of the packs if there is one, as it has more to draw. */
async function samples(documentName: "Actor" | "Item"): Promise<object[]> {
  const packs = ownPacks().filter((pack) => pack.documentName === documentName);
  const loaded: object[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  const entries = loaded.flat().filter((one) => isActor(one) || isItem(one));
  return ownTypes(documentName).map((type) => entries.find((one) => one.type === type)?.toObject() ?? { type });
}

async function openTab(sheet: HTMLElement, tab: string): Promise<Element> {
  present(tab, sheet.querySelector<HTMLElement>(`.tabs [data-tab="${tab}"]`)).click();
  const selector = `.tab.active[data-tab="${tab}"]`;
  await until(selector, () => sheet.querySelector(selector)?.textContent.trim());
  return present(selector, sheet.querySelector(selector));
}

const blankSheet = async (stage: Stage) => stage.sheet(await stage.actor({ type: ownTypes("Actor")[0] }));

export const SCREEN_CHECKS: Checks = {
  async actorSheets(stage) {
    for (const data of await samples("Actor")) {
      const { element } = await stage.sheet(await stage.actor(data));
      const tabs = [...element.querySelectorAll<HTMLElement>(".tabs [data-tab]")].map(
        ({ dataset }) => dataset.tab ?? "",
      );
      for (const tab of tabs) isDrawn(tab, await openTab(element, tab));
      await stage.clear();
    }
  },

  async itemSheets(stage) {
    for (const data of await samples("Item")) {
      const { element } = await stage.sheet(await stage.item(data));
      same("sheet", element.classList.contains(SYSTEM), true);
      await stage.clear();
    }
  },

  async partialRender(stage) {
    const sheet = await blankSheet(stage);
    let drawn = 0;
    const prepare = Reflect.get(sheet, "_preparePartContext") as (...args: unknown[]) => unknown;
    const counting = (...args: unknown[]) => (drawn++, prepare.apply(sheet, args));
    await Object.assign(sheet, { _preparePartContext: counting }).render();
    return yesOrNo(drawn === 0);
  },

  async editor(stage) {
    const notes = await openTab((await blankSheet(stage)).element, "notes");
    const editor = present("prose-mirror", notes.querySelector("prose-mirror"));
    await until("prose-mirror > *", () => editor.firstElementChild);
    return yesOrNo(
      [".editor-content", ".toggle"].every((part) => editor.querySelector(part)) && editor.matches(".inactive"),
    );
  },

  async actionBar() {
    const { actionBar } = await import("../../bar/bar.ts");
    await actionBar.refresh();
    present("#ui-bottom", actionBar.element.closest("#ui-bottom"));
    same("scope", game.settings.settings.get(`${SYSTEM}.actionBar`)?.scope, "user");
    same("DialogV2.input", typeof foundry.applications.api.DialogV2.input, "function");
  },

  async tracker() {
    await ui.combat.render({});
    same("ui.combat", ui.combat.element.classList.contains(SYSTEM), true);
    isDrawn("ui.combat", ui.combat.element);
  },
};
