// The GM's window for giving the party XP, a rest, or a new session or adventure.
import { notify, localize } from "../../table/i18n.ts";
import { openWindow } from "../../table/openers.ts";
import type { Parts } from "../../table/apps/bases.ts";
import { readNumber } from "../../table/sheets/numbers.ts";
import { DAY, templatePath } from "../../table/system.ts";
import { balanceOf } from "../rules/character/advancement.ts";
import { RESTS } from "../rules/time/rest.ts";
import { awardXp, characters, party, rest } from "./calls.ts";
import { characterOf } from "./learner.ts";
import { REST_BUTTONS, restButtons } from "./rest-window.ts";
import { LiveWindow } from "./window.ts";

/** The default XP award: the middle of the rulebook's range for an expedition. */
const USUAL_AWARD = "50";

/** Foundry has no control of its own for the world's clock. */
async function passDay(): Promise<void> {
  await game.time.advance(DAY);
  notify("info", { key: "IRONTITHE.Party.DayPassed" });
}

class PartyWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = { classes: ["party-window"], position: { width: 440 } };
  static override PARTS: Parts = {
    body: { template: templatePath("irontithe/advancement/party"), templates: [REST_BUTTONS] },
  };

  override get title(): string {
    return localize("IRONTITHE.Party.Title");
  }

  get #chosen(): Actor.Implementation[] {
    const usual = party();
    return characters().filter((actor) => this.entered[`actor.${actor.id}`] ?? usual.includes(actor));
  }

  protected view(): object {
    const chosen = this.#chosen;
    const { xp = USUAL_AWARD, reason } = this.entered;
    const members = characters().map((actor) => {
      const { ledger, pools } = characterOf(actor);
      const { id, name, img } = actor;
      return { id, name, img, chosen: chosen.includes(actor), xp: balanceOf(ledger), wounds: pools.wounds };
    });
    return { members, xp, reason, rests: restButtons(RESTS) };
  }

  protected press(action: string, kind: string, event: MouseEvent): Promise<void> {
    if (action === "day") return this.once(event, passDay);
    const actors = this.#chosen;
    const { xp = USUAL_AWARD, reason } = this.entered;
    return this.once(event, () =>
      action === "rest"
        ? rest({ actors, kind })
        : awardXp({ actors, reason, xp: readNumber(xp, { integer: true, min: 1 }) }),
    );
  }
}

export const openParty = () => openWindow("party", undefined, (id) => new PartyWindow({ id }));
