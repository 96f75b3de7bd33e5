import { PooledModel, pooledSchema, pool } from "../../table/rulesets/pooled-model.ts";
import { recordOf, sumOf, keysOf } from "../../table/engine/lists.ts";
import {
  choice,
  count,
  flag,
  formula,
  integer,
  labelled,
  optionalInteger,
  plainItemSchema,
  type PreUpdate,
  type Schema,
  text,
} from "../../table/fields.ts";
import { ownedBy } from "../../table/actor-model.ts";
import { notify } from "../../table/i18n.ts";
import type { Style } from "./rules/fighter.ts";
import { breathParts } from "./rules/maximum.ts";
import { ABILITIES, CLASSES, RANKS, SAVES, SCHOOLS, SPECIALS } from "./rules/terms.ts";

type Deletion = Parameters<foundry.abstract.TypeDataModel.Any["_preDelete"]>;

const NAMES = "IRONTITHE.WeaponMastery.Name";
const FIELDS = "IRONTITHE.WeaponMastery.Field";
const RANK_NAMES = "IRONTITHE.WeaponMastery.Rank";
const SCHOOL_NAMES = "IRONTITHE.WeaponMastery.School";
const CHOICES = "IRONTITHE.WeaponMastery.Choice";

const group = <S extends Schema>(fields: S, labels = FIELDS): foundry.data.fields.SchemaField<S> =>
  new foundry.data.fields.SchemaField<S>(labelled(fields, labels));

/** Whether going from `chosen` to `wanted` would undo a choice that is made for good. Only a GM may. */
function isLocked(chosen: string, wanted: unknown, user: PreUpdate[2]): boolean {
  const locked = chosen !== "" && wanted !== undefined && wanted !== chosen && !user.isGM;
  if (locked) notify("warn", { key: "IRONTITHE.WeaponMastery.Refusal.locked" });
  return locked;
}

const breaksVow = (key: string, chosen: string, [changes, , user]: PreUpdate): boolean =>
  isLocked(chosen, foundry.utils.getProperty(changes, `system.${key}`), user);

const dice = () => formula(() => false, "1d6");

const row = () =>
  group({
    primary: dice(),
    secondary: dice(),
    toHit: integer(),
    guard: count(),
    against: Object.assign(optionalInteger(), { hint: "IRONTITHE.WeaponMastery.Choice.all" }),
    penetration: count(),
    savePenalty: count(),
    deflects: count(),
    counters: count(),
  });

const styleSchema = () => ({
  ...plainItemSchema(),
  ...labelled(
    {
      rank: choice(RANKS, RANK_NAMES, "basic"),
      school: choice(SCHOOLS, SCHOOL_NAMES, ""),
      mental: choice(["wis", "int"], CHOICES, ""),
      counts: choice(["attackers", "attacks"], CHOICES, "attackers"),
      weapon: group({
        name: text(),
        use: choice(["melee", "thrown", "missile"], CHOICES, "melee"),
        twoHanded: flag(),
        slashing: flag(),
        piercing: flag(),
        polearm: flag(),
        natural: flag(),
      }),
      shifts: group(
        recordOf(["hit", "damage", "ac", "saves", "initiative"], () => integer()),
        "IRONTITHE.WeaponMastery.Shift",
      ),
      hybrid: group({
        second: choice(SCHOOLS, SCHOOL_NAMES, ""),
        synergy: text(),
        ordered: flag(),
        hiddenSchool: flag(),
      }),
      synergy: group({
        condition: choice(["prone", "stunned", "entangled", "disarmed", "bleeding", "hobbled"], NAMES, ""),
        save: choice(keysOf(SAVES), NAMES, ""),
        rounds: count(),
      }),
      range: group({ short: count(10), medium: count(20), long: count(30), shortHit: integer(), longHit: integer() }),
      ranks: group(recordOf(RANKS, row), RANK_NAMES),
      specials: group(
        recordOf(SPECIALS, () => choice(RANKS, RANK_NAMES, "")),
        NAMES,
      ),
    },
    FIELDS,
  ),
});

export class StyleModel extends foundry.abstract.TypeDataModel<ReturnType<typeof styleSchema>, Item.Implementation> {
  static icon = "crossed-swords";
  static override defineSchema = styleSchema;

  /** The style that holds the choice of mental score, which is made once for each weapon. */
  get vowed(): StyleModel {
    const { actor } = this.parent;
    const held = actor ? ownedBy(actor, StyleModel) : [];
    return held.find(({ mental, weapon }) => mental && weapon.name === this.weapon.name) ?? this;
  }

  /** As the rules read it. */
  get style(): Style {
    const { description: _description, ...data } = this.toObject();
    return { ...data, mental: this.vowed.mental, name: this.parent.name };
  }

  protected override async _preUpdate(...args: PreUpdate): Promise<boolean | void> {
    const breaks = () =>
      breaksVow("mental", this.vowed.mental, args) || breaksVow("weapon.name", this.mental && this.weapon.name, args);
    return this.parent.actor && breaks() ? false : super._preUpdate(...args);
  }

  protected override async _preDelete(options: Deletion[0], user: Deletion[1]): Promise<boolean | void> {
    const holdsVow = this.parent.actor && this.vowed === this;
    return holdsVow && isLocked(this.mental, "", user) ? false : super._preDelete(options, user);
  }
}

/** With the icon of each. */
export const CONDITIONS = {
  exhausted: "tired-eye",
  collapsed: "sleepy",
  prone: "falling",
  stunned: "knocked-out-stars",
  entangled: "spider-web",
  disarmed: "drop-weapon",
  bleeding: "bleeding-wound",
  hobbled: "achilles-heel",
  shattered: "cracked-shield",
  yielded: "kneeling",
};

const fighterSchema = () => ({
  ...pooledSchema(keysOf(CONDITIONS)),
  hp: pool(),
  cb: pool(),
  /** The id of the style in use. */
  style: text(),
  ...labelled(
    {
      abilities: group(
        recordOf(ABILITIES, () => count(10)),
        "IRONTITHE.WeaponMastery.Part",
      ),
      saves: group(
        recordOf(keysOf(SAVES), (key) => integer(SAVES[key])),
        NAMES,
      ),
      class: choice(keysOf(CLASSES), CHOICES, "fighter"),
      alignment: choice(["lawful", "neutral", "chaotic"], CHOICES, "neutral"),
      size: choice(["small", "medium", "large", "giant"], CHOICES, "medium"),
      shield: choice(["mundane", "magical"], CHOICES, ""),
      reserve: choice(["wis", "int", "flat"], CHOICES, ""),
      level: count(1),
      hitPoints: integer(8, 1),
      thac0: integer(19),
      ac: integer(9),
      shieldBonus: count(1),
      magic: count(),
      morale: count(7),
      load: count(),
      speed: count(40),
      initiative: integer(),
      persistence: count(),
      deepBreath: count(),
      endurance: flag(),
    },
    FIELDS,
  ),
});

export class FighterModel extends PooledModel<ReturnType<typeof fighterSchema>> {
  static override defineSchema = fighterSchema;

  maxima(): Record<string, number> {
    const { counters } = this.state();
    const cb = sumOf(breathParts(this, this.owned(StyleModel), counters));
    return { hp: Math.max(1, this.hitPoints - (counters.trialLoss ?? 0)), cb: Math.max(1, cb) };
  }

  override get conditions(): Record<string, number> {
    const { exhausted, collapsed } = super.conditions;
    const winded = this.cb.value === 0 && !exhausted && !collapsed;
    return { ...super.conditions, winded: Number(winded), dead: Number(this.hp.value === 0) };
  }

  /** The style in use: the one chosen, or else the first. */
  get wielded(): StyleModel | undefined {
    const styles = this.owned(StyleModel);
    return styles.find(({ parent }) => parent.id === this.style) ?? styles[0];
  }

  protected override async _preUpdate(...args: PreUpdate): Promise<boolean | void> {
    return breaksVow("reserve", this.reserve, args) ? false : super._preUpdate(...args);
  }
}
