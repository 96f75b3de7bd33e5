// IronTithe's windows, and what it draws in Foundry's own.
import { present, requireLayout, same, until } from "../../table/self-test/check.ts";
import type { Check, Checks } from "../../table/self-test/stage.ts";
import { SYSTEM } from "../../table/system.ts";
import { openAdvance } from "../advancement/advance-window.ts";
import { openParty } from "../party/party-window.ts";
import { openRest } from "../party/rest-window.ts";
import { openBuilder } from "../tools/builder/builder.ts";
import { openForecast, openHouse, openImport } from "../tools/register.ts";
import { foe, hero, heroActor, SPELL, WEAPON } from "./cast.ts";

const opens =
  (id: string, open: () => unknown): Check =>
  (stage) =>
    stage.window(`#${SYSTEM}-${id}`, open);

const opensForHero =
  (id: string, open: (actor: Actor.Implementation) => unknown): Check =>
  async (stage) => {
    const actor = await heroActor(stage);
    await stage.window(`[id^="${SYSTEM}-${id}"][id$="${actor.id}"]`, () => open(actor));
  };

export const WINDOW_CHECKS: Checks = {
  async rollDialogs(stage) {
    const [actor, target] = [await hero(stage), await foe(stage)];
    const prompts = [
      { kind: "test", characteristic: "physique", targets: [] },
      { kind: "attack", weapon: WEAPON, targets: [target] },
      { kind: "cast", spell: SPELL, targets: [target] },
    ];
    for (const fields of prompts) {
      await stage.window(".roll-dialog", () => stage.call("prompt", { ...fields, actor }));
      await stage.clear();
    }
  },

  builder: opensForHero("builder", openBuilder),
  advance: opensForHero("advance", openAdvance),
  rest: opensForHero("rest", openRest),
  party: opens("party", openParty),
  forecast: opens("forecast", openForecast),
  import: opens("import", openImport),
  house: opens("house", openHouse),
  browser: (stage) => stage.window(`#${SYSTEM}-browser`, () => stage.call("browse", {})),

  async sidebarButtons() {
    await ui.compendium.render({});
    present(".directory-footer", ui.compendium.element.querySelector(`[data-${SYSTEM}="browse"]`));
  },

  async enrichers() {
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/damage 1d10]]");
    same("<button>", html.includes("<button"), true);
  },

  async logFollows(stage) {
    requireLayout();
    const card = await stage.play("test", { actor: await hero(stage), characteristic: "physique", dv: 5 });
    const { sidebar } = ui;
    const chat = ui.chat as typeof ui.chat & { isAtBottom: boolean; scrollBottom(): Promise<void> };
    const { expanded } = sidebar;
    const tabs = Object.values(ui).filter((app) => app instanceof foundry.applications.sidebar.AbstractSidebarTab);
    const former = tabs.find(({ active }) => active);
    const find = (part: string) => chat.element.querySelector(`[data-message-id="${card.id}"] ${part}`);
    const grow = async (lines: number) => {
      await card.update({ flavor: `<p class="lines-${lines}">${"·<br>".repeat(lines)}</p>` });
      await until("flavor", () => find(`.lines-${lines}`));
    };
    const isInView = () => {
      const [end, log] = [find(".action-card"), chat.element.querySelector(".chat-scroll")];
      return end && log && end.getBoundingClientRect().bottom <= log.getBoundingClientRect().bottom + 1;
    };
    try {
      chat.activate();
      sidebar.expand();
      await until(".chat-scroll", () => chat.element.querySelector(".chat-scroll")?.clientHeight);
      // The first growth makes the log overflow, however empty it was.
      await grow(120);
      await chat.scrollBottom();
      await until("isAtBottom", () => chat.isAtBottom && isInView());
      await grow(150);
      await until("scrollBottom", isInView);
    } finally {
      former?.activate();
      if (!expanded) sidebar.collapse();
    }
  },
};
