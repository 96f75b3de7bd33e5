// Where a player spends XP and reads the ledger.
import type { Changed } from "../../table/apps/follow.ts";
import { localizeText, localize } from "../../table/i18n.ts";
import { signed } from "../../table/parts.ts";
import { openSheet, openWindow } from "../../table/openers.ts";
import type { Parts } from "../../table/apps/bases.ts";
import { readNumber } from "../../table/sheets/numbers.ts";
import { ActorWindow } from "../../table/sheets/windows.ts";
import { templatePath } from "../../table/system.ts";
import * as rules from "../rules/character/advancement.ts";
import { pickedName } from "../sheets/actor/choices.ts";
import { ARCHETYPES } from "./archetypes.ts";
import { buy, refund } from "./calls.ts";
import { loadCatalogue, withOwned } from "./catalogue.ts";
import { characterOf, learnerOf } from "./learner.ts";
import * as offers from "./offers.ts";
import { archetypeIn, archetypeName, nextStep, type PathStep } from "./path.ts";

const TABS = [...rules.LEARNABLE, "ledger"];

function entryView(entry: rules.XpEntry, learner: rules.Learner): object {
  const { id, kind, label, rank, choice, xp, waived } = entry;
  const holding = rules.holdingOf(learner, entry);
  const bought = rules.isPurchase(entry);
  const name = kind === "skill" ? `${label} ${rank}` : label || localize(`IRONTITHE.Advance.Entry.${kind}`);
  const notes = [
    pickedName(holding?.pick, choice),
    waived && localize("IRONTITHE.Advance.Entry.waived"),
    bought && (holding?.rank ?? 0) < rank && localize("IRONTITHE.Advance.Entry.owed"),
  ];
  const verb = localize(`IRONTITHE.Advance.${bought ? "Refund" : "Revoke"}`);
  return { id, name, notes: notes.filter(Boolean), xp: signed(xp), verb: (bought || game.user.isGM) && verb };
}

function buyView({ kind }: rules.Lesson, { rank, price, paid, bar }: rules.RankOffer): object {
  const wording = paid ? "paid" : kind === "skill" ? "rank" : price > 0 ? "whole" : "free";
  return { text: localize(`IRONTITHE.Advance.Buy.${wording}`, { rank, price }), bar: bar && localizeText(bar) };
}

class AdvanceWindow extends ActorWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["advance-window"],
    position: { width: 680, height: 660 },
  };
  static override PARTS: Parts = {
    body: { template: templatePath("irontithe/advancement/advance"), templates: offers.OFFER_TEMPLATES },
  };

  catalogue: offers.Catalogue = new Map();
  protected override tab = "skill";
  /** As last drawn, so that a click buys the rank that was seen. */
  #rows: offers.LessonRow[] = [];
  #step: PathStep | undefined;

  override get title(): string {
    return localize("IRONTITHE.Advance.Title", { name: this.actor.name });
  }

  #choiceFor({ key, lesson, offer }: offers.LessonRow, learner: rules.Learner) {
    if (!offer.asks || offer.complete) return [];
    const { choices = [] } = rules.holdingOf(learner, lesson) ?? {};
    const name = `${key}.${offer.rank}`;
    return [offers.choiceField(name, lesson, choices, this.entered[name] ?? offer.paid?.choice ?? "")];
  }

  #controls(row: offers.LessonRow, learner: rules.Learner): object {
    const { lesson, offer } = row;
    const { choices = [] } = rules.holdingOf(learner, lesson) ?? {};
    return {
      ranked: lesson.kind === "skill",
      note: choices.map((choice) => pickedName(lesson.pick, choice)).join(", "),
      fields: this.#choiceFor(row, learner),
      buy: !offer.complete && buyView(lesson, offer),
    };
  }

  #pathView(learner: rules.Learner, catalogue: offers.Catalogue): object | undefined {
    const key = archetypeIn(learner.ledger);
    this.#step = ARCHETYPES[key] && nextStep(ARCHETYPES[key], learner, catalogue);
    if (!this.#step) return undefined;
    const { item, lesson, offer, choice } = this.#step;
    const { name, img } = item;
    return {
      name,
      img,
      title: localize("IRONTITHE.Advance.NextStep", { archetype: archetypeName(key) }),
      choice: choice && pickedName(lesson.pick, choice),
      buy: buyView(lesson, offer),
    };
  }

  protected view(): object {
    if (!this.actor.isOwner) return { lost: localize("IRONTITHE.Refusal.NotYours", { name: this.actor.name }) };
    const learner = learnerOf(characterOf(this.actor));
    const { override, price = "" } = this.entered;
    const terms = { waived: Boolean(override), price: /^\d+$/.test(price.trim()) ? Number(price) : undefined };
    const catalogue = withOwned(this.catalogue, this.actor);
    this.#rows = offers.lessonRows(catalogue, this.tab, learner, terms);
    const { used, total } = rules.slotsOf(learner, rules.trained(learner));
    return {
      ...offers.browseView(TABS, this.tab, this.entered),
      xp: rules.balanceOf(learner.ledger),
      slots: used + total > 0 && `${used}/${total}`,
      gm: game.user.isGM && { override, price },
      path: this.#pathView(learner, catalogue),
      listing: this.tab !== "ledger",
      sections: offers.sectionsOf(this.#rows, this.entered, (row) => this.#controls(row, learner)),
      ledger: this.tab === "ledger" && learner.ledger.map((entry) => entryView(entry, learner)).toReversed(),
    };
  }

  protected override async catchUp(changed: Changed): Promise<void> {
    if (changed.has("Item")) this.catalogue = await loadCatalogue(game.user, rules.LEARNABLE);
    await super.catchUp(changed);
  }

  async #buy({ key, item, lesson, offer: { rank } }: offers.LessonRow): Promise<void> {
    const { override, price = "" } = this.entered;
    await buy({
      actor: this.actor,
      [lesson.kind]: item,
      rank,
      override: Boolean(override),
      choice: this.entered[`${key}.${rank}`],
      price: price.trim() === "" ? undefined : readNumber(price, { integer: true, min: 0 }),
    });
  }

  #follow({ item, lesson, offer: { rank }, choice }: PathStep): Promise<void> {
    return buy({ actor: this.actor, [lesson.kind]: item, rank, choice });
  }

  protected override press(action: string, key: string, event: MouseEvent): unknown {
    const row = this.#rows.find((one) => one.key === key);
    const override = Boolean(this.entered.override);
    const step = this.#step;
    if (action === "follow" && step) return this.once(event, () => this.#follow(step));
    if (action === "refund") return this.once(event, () => refund({ actor: this.actor, entry: key, override }));
    if (action === "buy" && row) return this.once(event, () => this.#buy(row));
    return action === "read" && row && openSheet(row.item);
  }
}

export const openAdvance = (actor: Actor.Implementation) =>
  openWindow("advance", actor, async (id) =>
    Object.assign(new AdvanceWindow(id, actor), { catalogue: await loadCatalogue(game.user, rules.LEARNABLE) }),
  );
