// The character builder. It edits a draft, and writes nothing until Finish.
import type { Changed } from "../../../table/apps/follow.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { localizeText, localize } from "../../../table/i18n.ts";
import { openSheet, openWindow } from "../../../table/openers.ts";
import { request } from "../../../table/relay/jobs.ts";
import type { Parts } from "../../../table/apps/bases.ts";
import { ActorWindow } from "../../../table/sheets/windows.ts";
import { uuidOf } from "../../../table/subjects.ts";
import { templatePath } from "../../../table/system.ts";
import { ARCHETYPES } from "../../advancement/archetypes.ts";
import { loadCatalogue, withOwned } from "../../advancement/catalogue.ts";
import { characterOf } from "../../advancement/learner.ts";
import { browseView, type Catalogue, OFFER_TEMPLATES } from "../../advancement/offers.ts";
import { isCharacteristic } from "../../rules/terms.ts";
import { type Draft, fromArchetype, fromCharacter, KINDS, readDraft } from "./draft.ts";
import { outfit } from "./outfit.ts";
import { lossesOf, review } from "./review.ts";
import { gearSections, lessonSections, startView, summaryView } from "./views.ts";

const TABS = ["start", "skill", "mastery", "spell", "gear"];

/** By actor, the draft that was last left unfinished. It is offered again, so that a stray Escape loses no work. */
const unfinished = new WeakMap<Actor.Implementation, Draft>();

class Builder extends ActorWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["builder"],
    position: { width: 960, height: 700 },
  };
  static override PARTS: Parts = {
    body: { template: templatePath("irontithe/tools/builder/builder"), templates: OFFER_TEMPLATES },
  };

  shop: Catalogue = new Map();
  protected override tab = "start";
  /** Until there is one, the window shows the character as it stands. */
  #edited: Draft | undefined;
  #archetype = "";
  /** Finish has been clicked, and what it would replace is on show. */
  #confirming = false;

  override get title(): string {
    return localize("IRONTITHE.Builder.Title", { name: this.actor.name });
  }

  get #catalogue(): Catalogue {
    return withOwned(this.shop, this.actor);
  }

  get #draft(): Draft {
    return this.#edited ?? fromCharacter(characterOf(this.actor), this.#catalogue);
  }

  #adopt(draft: Draft, archetype = ""): void {
    unfinished.set(this.actor, (this.#edited = draft));
    this.#archetype = archetype;
    this.#confirming = false;
  }

  #edit(change: (draft: Draft) => void): void {
    const draft = this.#draft;
    change(draft);
    this.#adopt(draft);
  }

  protected view(): object {
    if (!this.actor.isOwner) return { lost: localize("IRONTITHE.Refusal.NotYours", { name: this.actor.name }) };
    const [character, catalogue, draft, tab] = [characterOf(this.actor), this.#catalogue, this.#draft, this.tab];
    const reviewed = review(draft, character, catalogue);
    return {
      ...browseView(TABS, tab, this.entered),
      ...summaryView(reviewed, outfit(character, reviewed).actor),
      start: tab === "start" && startView(draft, reviewed, catalogue, this.#archetype),
      resumable: !this.#edited && unfinished.has(this.actor),
      listing: tab !== "start",
      sections:
        tab === "gear"
          ? gearSections(draft, reviewed, catalogue, this.entered)
          : lessonSections(tab, reviewed, catalogue, this.entered),
      losses: this.#confirming && lossesOf(character, reviewed).map(localizeText),
    };
  }

  protected override async catchUp(changed: Changed): Promise<void> {
    if (changed.has("Item")) this.shop = await loadCatalogue(game.user, KINDS);
    await super.catchUp(changed);
  }

  protected override enter(name: string, value: string): void {
    const [, place, key] = /^choice\.(\d+)\.(.+)$/.exec(name) ?? [];
    if (key === undefined) {
      super.enter(name, value);
      return;
    }
    this.#edit(({ choices }) => {
      const chosen = choices[key] ?? [];
      const length = Math.max(chosen.length, Number(place) + 1);
      choices[key] = Array.from({ length }, (_, at) => (at === Number(place) ? value : (chosen[at] ?? "")));
    });
  }

  #step(key: string, by: number): void {
    this.#edit(({ characteristics, taken }) => {
      if (isCharacteristic(key)) characteristics[key] = Math.max(0, characteristics[key] + by);
      else taken[key] = Math.max(0, (taken[key] ?? 0) + by);
    });
  }

  async #finish(confirmed: boolean): Promise<void> {
    const [character, draft] = [characterOf(this.actor), this.#draft];
    const reviewed = review(draft, character, this.#catalogue);
    const [problem] = reviewed.problems;
    if (problem) throw new Refusal(problem.key, problem.slots);
    this.#confirming = !confirmed && lossesOf(character, reviewed).length > 0;
    if (this.#confirming) {
      await this.render();
      this.element.querySelector<HTMLElement>("[data-action=back]")?.focus();
      return;
    }
    await request("advancement.build", { id: foundry.utils.randomID(), actor: uuidOf(this.actor), draft, confirmed });
    unfinished.delete(this.actor);
    await this.close();
  }

  protected override press(action: string, key: string, event: MouseEvent): unknown {
    const barred = (event.target as HTMLElement).closest("[aria-disabled=true]") !== null;
    const commands: Partial<Record<string, () => unknown>> = {
      read: () => openSheet(this.#catalogue.get(key)),
      more: () => barred || this.#step(key, 1),
      less: () => this.#step(key, -1),
      toggle: () => this.#step(key, this.#draft.taken[key] ? -1 : 1),
      bloodline: () =>
        this.#edit(({ taken }) => {
          for (const other of Object.keys(taken)) if (other.startsWith("bloodline.")) taken[other] = 0;
          taken[key] = 1;
        }),
      archetype: () => ARCHETYPES[key] && this.#adopt(fromArchetype(key, ARCHETYPES[key]), key),
      resume: () => this.#adopt(unfinished.get(this.actor) ?? this.#draft),
      clear: () => this.#adopt(readDraft({})),
      back: () => (this.#confirming = false),
      finish: () => this.once(event, () => this.#finish(false)),
      confirm: () => this.once(event, () => this.#finish(true)),
    };
    return commands[action]?.();
  }
}

export const openBuilder = (actor: Actor.Implementation) =>
  openWindow("builder", actor, async (id) =>
    Object.assign(new Builder(id, actor), { shop: await loadCatalogue(game.user, KINDS) }),
  );
