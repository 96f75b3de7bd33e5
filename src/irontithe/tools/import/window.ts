import { followWorld } from "../../../table/apps/follow.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { optionsFor, localizeText, localize, warnIfRefused } from "../../../table/i18n.ts";
import { type Parts, WindowBase } from "../../../table/apps/bases.ts";
import { SYSTEM, templatePath } from "../../../table/system.ts";
import { MELEE_REACH } from "../../rules/combat/weapons.ts";
import { documentNameOf } from "./documents.ts";
import { readChosenFile } from "./file.ts";
import {
  carryOut,
  type Destination,
  documentsIn,
  exportText,
  FORMS,
  isExportable,
  type ImportPlan,
  planImport,
  POLICIES,
  type ImportStep,
} from "./importer.ts";
import { DESCRIPTION, FIELDS, IMPORT_KINDS } from "./text/fields.ts";
import { figuresIn } from "./text/figures.ts";
import { isBeyondReach, type Power } from "./text/powers.ts";

/** The preview draws no more than this of either list. */
const SHOWN = 200;
const TYPING_PAUSE = 100;

/** What a power will roll, apart from the words that it only posts. */
function powerView({ name, text, ap = 0, limit, attack }: Power) {
  const { bonus = 0, damage, range: feet = MELEE_REACH, melee, magical } = attack ?? {};
  const word = (key: string, slots = {}) => localize(`IRONTITHE.Import.Power.${key}`, slots);
  const rolls = attack
    ? [
        word("toHit", { bonus: bonus < 0 ? bonus : `+${bonus}` }),
        word(damage ? (magical ? "magical" : "damage") : "harmless", { damage }),
        word(isBeyondReach(feet) && !melee ? "range" : "reach", { feet }),
      ]
    : [word("posts")];
  const uses = limit
    ? [localize("IRONTITHE.Ability.Fact.uses", { uses: limit.uses, per: `IRONTITHE.Period.${limit.per}` })]
    : [];
  const left = figuresIn(`${name}. ${text}`).join(", ");
  return { name, rolls: [...rolls, word("ap", { ap }), ...uses], text, left: left && word("left", { figures: left }) };
}

function rowOf({ entry: { kind, name, values, powers = [] }, fate }: ImportStep) {
  const stated = FIELDS[kind].filter(
    (field) => field !== DESCRIPTION && field.path in values && String(values[field.path]) !== "",
  );
  const figures = stated
    .map(({ path, labels }) => `${labels[0] ?? path} ${[values[path]].flat().join(", ")}`)
    .join(" · ");
  return {
    name,
    kind: localize(`TYPES.${documentNameOf(kind)}.${kind}`),
    fate: localize(`IRONTITHE.Import.Fate.${fate}`),
    figures,
    powers: powers.map(powerView),
  };
}

function tally({ steps, rejected }: ImportPlan) {
  const count = (fate: ImportStep["fate"]) => steps.filter((step) => step.fate === fate).length;
  return { created: count("create"), updated: count("update"), same: count("same"), rejected };
}

export class ImportWindow extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-import`,
    classes: [SYSTEM, "import"],
    window: { title: "IRONTITHE.Import.title", resizable: true },
    position: { width: 860, height: 600 },
    actions: {
      importAll(this: ImportWindow) {
        return this.#import();
      },
      exportAll(this: ImportWindow) {
        return warnIfRefused(() => this.#export());
      },
    },
  };

  static override PARTS: Parts = {
    source: { template: templatePath("irontithe/tools/import-source") },
    preview: { template: templatePath("irontithe/tools/import-preview"), scrollable: [".scroll"] },
  };

  /** A chosen file's text is kept out of the text box, which is slow with megabytes. */
  #text = "";
  #fileNotes: string[] = [];
  #plan: ImportPlan | undefined;
  #notice = "";
  #busy = false;
  #previews = 0;
  #typing: ReturnType<typeof setTimeout> | undefined;

  #valueOf(name: string): string {
    return this.element.querySelector<HTMLSelectElement>(`[name="${name}"]`)?.value ?? "";
  }

  get #destination(): Destination {
    const existing = POLICIES.find((policy) => policy === this.#valueOf("existing")) ?? "imported";
    return { existing, Actor: this.#valueOf("actorPack"), Item: this.#valueOf("itemPack") };
  }

  protected override _prepareContext(): Promise<never> {
    const packs = (names: string[], writable: boolean) => {
      const fitting = game.packs.filter(
        ({ documentName, locked }) => names.includes(documentName) && !(writable && locked),
      );
      return {
        "": localize("IRONTITHE.Import.world"),
        ...Object.fromEntries(fitting.map(({ collection, title }) => [collection, title])),
      };
    };
    const plan = this.#plan;
    return Promise.resolve({
      policies: optionsFor(POLICIES, "IRONTITHE.Import.Existing"),
      kinds: optionsFor(IMPORT_KINDS, "IRONTITHE.Import.Kind"),
      forms: optionsFor(FORMS, "IRONTITHE.Import.Form"),
      actorPacks: packs(["Actor"], true),
      itemPacks: packs(["Item"], true),
      sources: packs(["Actor", "Item"], false),
      notice:
        this.#notice || (plan ? localize("IRONTITHE.Import.planned", tally(plan)) : localize("IRONTITHE.Import.empty")),
      problems: plan?.problems.slice(0, SHOWN),
      notes: plan && [...this.#fileNotes, ...plan.notes].slice(0, SHOWN),
      rows: plan?.steps.slice(0, SHOWN).map(rowOf),
      more:
        plan &&
        Math.max(plan.steps.length, plan.problems.length, plan.notes.length) > SHOWN &&
        localize("IRONTITHE.Import.more", { shown: SHOWN }),
      idle: this.#busy || !plan?.steps.some(({ fate }) => fate !== "same"),
    } as never);
  }

  protected override async _onFirstRender(
    ...args: Parameters<InstanceType<typeof WindowBase>["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    followWorld(this, (changed) => {
      const mayDiffer = changed.has("Actor") || changed.has("Item");
      if (mayDiffer && !this.#busy && this.#plan?.steps.length) this.#previewSoon();
    });
    this.element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "text") [this.#text, this.#fileNotes] = [value, []];
      if (!["text", "existing", "actorPack", "itemPack"].includes(name)) return;
      this.#previewSoon();
    });
    // A browser reports no change when the same file is chosen again, though it may have been mended since.
    this.element.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "file") target.value = "";
    });
    this.element.addEventListener("change", ({ target }) => {
      const file = (target as HTMLInputElement).files?.[0];
      if (file) void this.#preview(file);
    });
  }

  #previewSoon(): void {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => void this.#preview(), TYPING_PAUSE);
  }

  async #show(notice: string): Promise<void> {
    this.#notice = notice;
    await this.render({ parts: ["preview"] });
  }

  /** Shows a refusal in place of the preview. */
  async #attempt(work: () => Promise<string>): Promise<void> {
    try {
      await this.#show(await work());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#plan = undefined;
      await this.#show(localizeText(error.text));
    }
  }

  #preview(file?: File): Promise<void> {
    const turn = ++this.#previews;
    return this.#attempt(async () => {
      if (!this.rendered) return "";
      if (file) ({ text: this.#text, notes: this.#fileNotes } = await readChosenFile(file));
      const plan = this.#text.trim() || file ? await planImport(this.#text, this.#destination) : undefined;
      if (turn !== this.#previews) return this.#notice;
      this.#plan = plan;
      return "";
    });
  }

  async #import(): Promise<void> {
    if (this.#busy || this.#plan?.steps.length === 0) return;
    this.#busy = true;
    // A preview that is still to come would replace the report of what was imported.
    clearTimeout(this.#typing);
    this.#previews++;
    const destination = this.#destination;
    await this.#attempt(async () => {
      try {
        // Planned again, as the world may have changed since the preview.
        const plan = await planImport(this.#text, destination);
        await carryOut(
          plan,
          destination,
          (done) => void this.#show(localize("IRONTITHE.Import.working", { percent: Math.floor(done * 100) })),
        );
        const made = { ...plan, steps: plan.steps.filter(({ document }) => document) };
        this.#plan = { ...plan, steps: [] };
        return localize("IRONTITHE.Import.done", {
          ...tally(made),
          rejected: plan.rejected + plan.steps.length - made.steps.length,
        });
      } finally {
        this.#busy = false;
      }
    });
  }

  async #export(): Promise<void> {
    const [kind, form] = [this.#valueOf("kind"), this.#valueOf("form")];
    const present = await documentsIn(documentNameOf(kind), this.#valueOf("from"));
    const documents = present.filter((document) => isExportable(document) && document.type === kind);
    if (documents.length === 0) throw new Refusal("IRONTITHE.Import.NoneToExport");
    const text = exportText({ documents, form });
    // Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
    if (form === "table") foundry.utils.saveDataToFile(`\uFEFF${text}`, "text/csv", `${SYSTEM}-${kind}.csv`);
    else foundry.utils.saveDataToFile(text, "text/plain", `${SYSTEM}-${kind}.txt`);
  }
}
