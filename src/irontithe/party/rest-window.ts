import { localize } from "../../table/i18n.ts";
import { openWindow } from "../../table/openers.ts";
import type { Parts } from "../../table/apps/bases.ts";
import { ActorWindow } from "../../table/sheets/windows.ts";
import { templatePath } from "../../table/system.ts";
import { house } from "../house.ts";
import { isRespite, type Rest, RESTS } from "../rules/time/rest.ts";
import { rest } from "./calls.ts";

export const REST_BUTTONS = templatePath("irontithe/advancement/rests");

/** The data of rests.hbs. */
export function restButtons(kinds: readonly Rest[]): object[] {
  const { shortRestWoundsPercent, longRestWoundsPercent } = house();
  return kinds.map((kind) => {
    const percent = { short: shortRestWoundsPercent, long: longRestWoundsPercent, session: 0, adventure: 0 }[kind];
    const healing = percent > 0 ? localize("IRONTITHE.Rest.Heals", { percent }) : "";
    return {
      kind,
      name: localize(`IRONTITHE.Rest.${kind}.name`),
      hint: `${healing} ${localize(`IRONTITHE.Rest.${kind}.hint`)}`,
    };
  });
}

class RestWindow extends ActorWindow {
  static override DEFAULT_OPTIONS = { classes: ["rest-window"], position: { width: 400 } };
  static override PARTS: Parts = { body: { template: REST_BUTTONS } };

  protected override entered: Partial<Record<string, string>> = { eat: "on" };

  override get title(): string {
    return localize("IRONTITHE.Rest.Title", { name: this.actor.name });
  }

  protected view(): object {
    return { rests: restButtons(RESTS.filter(isRespite)), eat: this.entered.eat };
  }

  protected override press(_action: string, kind: string, event: MouseEvent): Promise<void> {
    return this.once(event, async () => {
      await rest({ actor: this.actor, kind, eat: Boolean(this.entered.eat) });
      await this.close();
    });
  }
}

export const openRest = (actor: Actor.Implementation) => openWindow("rest", actor, (id) => new RestWindow(id, actor));
