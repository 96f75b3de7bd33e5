// Skills and masteries. On an owned copy a blank field means "as the definition has it".
import { normaliseName } from "../../../table/engine/input.ts";
import { isSameJson } from "../../../table/engine/json.ts";
import { choice, count, text, texts } from "../../../table/fields.ts";
import { type Ability, type HeldAbility, type Skill, SKILL_USES, words } from "../../rules/abilities/ability.ts";
import { CHARACTERISTICS } from "../../rules/terms.ts";
import { definitionOf } from "../definitions.ts";
import { ItemModel, itemSchema } from "./base.ts";

/** What is chosen with a skill's points: one a point, except a Path. */
const PICKS = ["melee", "ranged", "field", "language", "path"] as const;

const learntSchema = () => ({
  ...itemSchema(),
  /** Each is a skill's or mastery's slug, a characteristic or a weapon category, with `:n` for a least value and `|` for either. */
  requires: texts(),
});

const LOOKED_UP = {
  description: "",
  abilities: [],
  requires: [],
  characteristic: "",
  use: "",
  defence: "",
  picks: "",
  cost: 0,
};

abstract class LearntModel<S extends foundry.data.fields.DataSchema> extends ItemModel<S> {
  declare requires: string[];

  /** The shipped entry behind an owned copy. Homebrew has none, and carries everything itself. */
  get definition(): this | undefined {
    const { actor, type } = this.parent;
    return actor ? (definitionOf(type, this.key)?.system as this | undefined) : undefined;
  }

  override get prose(): string {
    return super.prose || (this.definition?.prose ?? "");
  }

  /** A copy of a skill or a mastery is that same one, under any name. */
  override get handle(): string {
    return this.key;
  }

  get prerequisites(): string[] {
    return this.requires.length > 0 ? this.requires : (this.definition?.prerequisites ?? []);
  }

  /** An ability of its own replaces the definition's of the same slug. */
  override listAbilities(): Ability[] {
    const own = super.listAbilities();
    const shipped = this.definition?.listAbilities();
    return shipped ? [...new Map([...shipped, ...own].map((ability) => [ability.slug, ability])).values()] : own;
  }

  protected override async _preCreate(...args: Parameters<ItemModel<S>["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const { definition } = this;
    if (!definition) return;
    const [own, shipped] = [this.toObject(), definition.toObject()] as Record<string, unknown>[];
    const blanks = Object.entries(LOOKED_UP).filter(
      ([key]) => own && key in own && isSameJson(own[key], shipped?.[key]),
    );
    this.parent.updateSource({ system: Object.fromEntries(blanks) });
  }
}

const skillSchema = () => ({
  ...learntSchema(),
  rank: count(1),
  choices: texts(),
  characteristic: choice([...CHARACTERISTICS, "none"], "IRONTITHE.Characteristic", ""),
  use: choice(SKILL_USES, "IRONTITHE.Skill.Use", ""),
  /** The skills that a character may oppose it with, separated by spaces. */
  defence: text(),
  picks: choice(PICKS, "IRONTITHE.Skill.Picks", ""),
});

export class SkillModel extends LearntModel<ReturnType<typeof skillSchema>> {
  static override defineSchema = skillSchema;
  static override icon = "skills";

  get skill(): Skill {
    const shipped = this.definition?.skill;
    const characteristic = this.characteristic === "none" ? undefined : this.characteristic || shipped?.characteristic;
    return { name: this.parent.name, characteristic, use: this.use || (shipped?.use ?? "open") };
  }

  get defences(): string[] {
    return this.defence ? [...words(this.defence)] : (this.definition?.defences ?? []);
  }

  get pick(): (typeof PICKS)[number] | undefined {
    return this.picks || this.definition?.pick;
  }

  override resolve<T extends Partial<Ability>>(ability: T): T {
    return super.resolve({ skill: this.key, ...ability });
  }

  /** The points that are assigned to one field. */
  pointsIn(field = ""): number {
    return this.choices.slice(0, this.rank).filter((one) => normaliseName(one) === normaliseName(field)).length;
  }

  /** The field with the most points, for a skill that has fields. */
  get bestField(): string | undefined {
    return this.pick === "field" ? this.choices.toSorted((a, b) => this.pointsIn(b) - this.pointsIn(a))[0] : undefined;
  }

  /** Its abilities up to a rank, for a holder with these points. */
  abilitiesAt(points: number, upTo = Infinity): HeldAbility[] {
    const unlocked = this.listAbilities().filter(({ rank = 1 }) => rank <= upTo);
    return unlocked.map((ability) => ({ skill: this.key, ...this.hold(ability), points }));
  }

  override heldAbilities(points: Record<string, number>): HeldAbility[] {
    const held = points[this.key] ?? 0;
    const reached = this.pick === "field" ? Math.min(held, this.pointsIn(this.bestField)) : held;
    return this.abilitiesAt(held, reached);
  }
}

const masterySchema = () => ({ ...learntSchema(), cost: count() });

export class MasteryModel extends LearntModel<ReturnType<typeof masterySchema>> {
  static override defineSchema = masterySchema;
  static override icon = "laurel-crown";

  get price(): number {
    return this.cost || (this.definition?.price ?? 0);
  }
}
