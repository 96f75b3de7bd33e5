// Shows everyone who may read a card the area that its action fell on.
import { cardById } from "../cards/model.ts";
import { isMapRuleOn } from "../map/settings.ts";
import { emit, listen } from "../relay/channel.ts";

async function show(id: string, site: unknown, sender: User.Implementation): Promise<void> {
  const card = cardById(id);
  if (!card?.isContentVisible || !(sender.isGM || card.author === sender) || !isMapRuleOn("areas")) return;
  if (canvas.ready) (await import("../map/sites.ts")).flashSite(id, site);
}

export function announceSite(card: string, site: unknown): void {
  emit("site", { card, site });
  void show(card, site, game.user);
}

export const listenForSites = (): void =>
  listen("site", ({ card, site }, sender) => void show(String(card), site, sender));
