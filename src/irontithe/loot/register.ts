import { defineLazyCalls } from "../../table/api.ts";
import type { Parts } from "../../table/apps/bases.ts";
import { followWorld } from "../../table/apps/follow.ts";
import { isExecutor } from "../../table/relay/election.ts";
import { defineJob, enqueue } from "../../table/relay/jobs.ts";
import { type SheetContent, sheetPart, TableActorSheet } from "../../table/sheets/actor-sheet.ts";
import { SYSTEM, templatePath } from "../../table/system.ts";

class ContainerSheet extends TableActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["container"], position: { width: 520, height: 560 } };
  static override PARTS: Parts = {
    limited: sheetPart("limited"),
    header: sheetPart("header"),
    contents: sheetPart("contents", templatePath("irontithe/loot/contents")),
  };

  protected async loadContent(): Promise<SheetContent> {
    return (await import("./container-sheet.ts")).CONTAINER_CONTENT;
  }

  /** A shop also shows its customer's purse and goods. */
  protected override async _onFirstRender(...args: Parameters<TableActorSheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    followWorld(this, () => this.render());
  }
}

const loadSpoils = () => import("./spoils-card.ts");

export function registerLoot(): void {
  defineLazyCalls(
    ["purchase", "sell", "give", "haggle", "examine"],
    async () => (await import("./calls.ts")).LOOT_CALLS,
  );
  defineJob("loot.stash", async () => (await import("./stash.ts")).makeStash());
  Hooks.once("init", () => {
    const options = { types: ["container"], makeDefault: true, label: "IRONTITHE.Loot.Sheet" };
    foundry.documents.collections.Actors.registerSheet(SYSTEM, ContainerSheet, options);
  });
  Hooks.on("deleteCombat", (combat) => {
    if (isExecutor()) void enqueue(async () => (await loadSpoils()).postSpoils(combat));
  });
  Hooks.on("deleteToken", (token) => {
    const { actor, actorLink } = token;
    if (actor && !actorLink && isExecutor())
      void enqueue(async () => (await import("./remains.ts")).keepRemains(actor, token));
  });
  Hooks.on("renderChatMessageHTML", (_message, element) => {
    const copy = element.querySelector<HTMLElement>("[data-spoils]");
    if (copy) void loadSpoils().then(({ drawSpoils }) => drawSpoils(copy));
  });
}
