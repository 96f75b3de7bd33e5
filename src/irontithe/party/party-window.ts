// The party at a glance, for everyone. A GM also asks for rolls, awards XP and calls rests here.
import type { Parts } from "../../table/apps/bases.ts";
import { localize, notify } from "../../table/i18n.ts";
import { openSheet, openWindow } from "../../table/openers.ts";
import { readNumber } from "../../table/sheets/numbers.ts";
import { LiveWindow } from "../../table/sheets/windows.ts";
import { DAY, templatePath } from "../../table/system.ts";
import { awardXp } from "../advancement/calls.ts";
import { REST_BUTTONS, restButtons } from "./rest-window.ts";
import { theStash } from "../loot/stash.ts";
import { findStash } from "../actions/loot.ts";
import { characters, party } from "../models/party.ts";
import { RESTS } from "../rules/time/rest.ts";
import { openAsk } from "./ask-window.ts";
import { camp, march, rest } from "./calls.ts";
import { bestAtSkills, languagesOf, memberView, suppliesOf } from "./glance.ts";

/** The default XP award: the middle of the rulebook's range for an expedition. */
const USUAL_AWARD = "50";
const TABS = ["members", "skills"];

/** Foundry has no control of its own for the world's clock. */
async function passDay(): Promise<void> {
  await game.time.advance(DAY);
  notify("info", { key: "IRONTITHE.Party.DayPassed" });
}

class PartyWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = { classes: ["party-window"], position: { width: 440 } };
  static override PARTS: Parts = {
    body: { template: templatePath("irontithe/party/party"), templates: [REST_BUTTONS] },
  };

  protected override entered: Partial<Record<string, string>> = { xp: USUAL_AWARD, eat: "on" };
  protected override tab = "members";

  override get title(): string {
    return localize("IRONTITHE.Party.Title");
  }

  /** Characters that no player owns are the GM's own. */
  get #listed(): Actor.Implementation[] {
    return characters().filter(({ hasPlayerOwner }) => game.user.isGM || hasPlayerOwner);
  }

  get #chosen(): Actor.Implementation[] {
    const usual = party();
    return this.#listed.filter((actor) => this.entered[`actor.${actor.id}`] ?? usual.includes(actor));
  }

  protected view(): object {
    const [chosen, stash] = [this.#chosen, findStash()];
    const { xp, reason, eat } = this.entered;
    return {
      isGm: game.user.isGM,
      tabs: TABS.map((id) => ({ id, label: `IRONTITHE.Party.Tab.${id}`, active: id === this.tab })),
      learnt: this.tab === "skills" && { skills: bestAtSkills(chosen), languages: languagesOf(chosen) },
      members: this.#listed.map((actor) => ({ ...memberView(actor), chosen: chosen.includes(actor) })),
      supplies: suppliesOf(chosen),
      stash: stash?.testUserPermission(game.user, "OBSERVER") && suppliesOf([stash]),
      ...{ xp, reason, eat, rests: restButtons(RESTS) },
    };
  }

  protected override async press(action: string, kind: string, event: MouseEvent): Promise<void> {
    const { xp = "", reason } = this.entered;
    const [actors, eat] = [this.#chosen, Boolean(this.entered.eat)];
    const work = new Map<string, () => Promise<unknown>>([
      ["day", passDay],
      ["stash", async () => openSheet(await theStash())],
      ["ask", () => openAsk({ actors })],
      ["camp", () => camp({ actors, eat })],
      ["march", () => march({ actors, eat })],
      ["rest", () => rest({ actors, kind, eat })],
      ["award", () => awardXp({ actors, reason, xp: readNumber(xp, { integer: true, min: 1 }) })],
    ]).get(action);
    if (work) await this.once(event, work);
  }
}

export const openParty = () => openWindow("party", undefined, (id) => new PartyWindow({ id }));
