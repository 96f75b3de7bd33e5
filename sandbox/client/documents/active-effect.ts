import { type Data, deepClone, getProperty, isArray, isPlainObject, setProperty } from "../../common/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import {
  ArrayField,
  ColorField,
  DataField,
  DocumentUUIDField,
  HTMLField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
} from "../data/fields.ts";
import { type ModelContext, TypeDataModel } from "../data/model.ts";
import { isV14 } from "../data/operators.ts";
import { CONFIG, game } from "../globals.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { ClientDocument } from "./document.ts";
import { common, image, integer, number, reference, requiredName, text, textOrNull, toggle, typed } from "./schema.ts";

/** V14's change types, in the order of V13's modes. */
export const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const UNITS = ["seconds", "rounds", "turns"];

const ARITHMETIC: Record<string, (current: number, value: number) => number> = {
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

interface Change {
  key: string;
  value: unknown;
  priority: number | null;
  mode?: number;
  type?: string;
  phase?: string;
}

/** V14's base for effect models. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = {
      key: text(),
      type: text("add"),
      value: new DataField({ nullable: true, initial: "" }),
      phase: text("initial"),
      priority: number(null),
    };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

const v13Fields = (): Schema => ({
  changes: new ArrayField(new SchemaField({ key: text(), value: text(), mode: integer(2), priority: number(null) })),
  duration: new SchemaField({
    ...Object.fromEntries([...UNITS, "startTime", "startRound", "startTurn"].map((name) => [name, number(null)])),
    combat: reference(),
  }),
  origin: textOrNull(),
});

const v14Fields = (): Schema => ({
  duration: new SchemaField({ value: number(null), units: text("seconds"), expiry: textOrNull(), expired: toggle() }),
  start: new ObjectField({ nullable: true, initial: null }),
  origin: new DocumentUUIDField(),
  showIcon: integer(1, { choices: [0, 1, 2] }),
  folder: reference(),
});

export class ActiveEffect extends ClientDocument {
  declare img: string | null;
  declare description: string;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  declare showIcon?: number;

  static override documentName = "ActiveEffect";

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ActiveEffect"),
      name: requiredName(),
      img: image(),
      description: new HTMLField(),
      disabled: toggle(),
      transfer: toggle(true),
      tint: new ColorField({ nullable: false, initial: "#ffffff" }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      sort: integer(0),
      ...(isV14() ? v14Fields() : v13Fields()),
    };
  }

  static override migrateData(source: Data): Data | undefined {
    // Systems set this for V14 and count on V13 dropping it.
    if (!isV14()) delete source.showIcon;
    if (isV14() && isArray(source.changes)) {
      const changes = (source.changes as Change[]).map(({ mode = 2, ...change }) => ({ type: MODES[mode], ...change }));
      setProperty(source, "system.changes", changes);
      delete source.changes;
    }
    const { duration } = source;
    if (isV14() && isPlainObject(duration) && UNITS.some((unit) => unit in duration)) {
      const units = UNITS.find((unit) => typeof duration[unit] === "number");
      source.duration = units ? { value: duration[units], units, expiry: "turnStart" } : {};
    }
    return super.migrateData(source);
  }

  static override validateJoint(data: Data): void {
    const model = CONFIG.ActiveEffect.dataModels[String(data.type)];
    if (isV14() && model && !model.schema.has("changes"))
      throw new Error(`The effect model ${model.name} must define "changes".`);
  }

  static fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status)
      return Promise.reject(new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`));
    // Foundry hands the whole entry to the schema, so an entry's extra keys are no mistake.
    const data = Object.fromEntries(
      Object.entries(deepClone(status)).filter(([key]) => this.schema.has(key) || key === "changes"),
    );
    const statuses = [...new Set([statusId, ...((data.statuses ?? []) as string[])])];
    return (this.implementation as typeof ActiveEffect)._fromStatusEffect(
      statusId,
      { ...data, name: game.i18n.localize(status.name), statuses },
      context,
    );
  }

  static _fromStatusEffect(_statusId: string, data: Data, context?: ModelContext): Promise<ActiveEffect> {
    return Promise.resolve(new this(data, context));
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    if (isV14()) return this.duration.value !== null;
    return this.statuses.size > 0 || UNITS.some((unit) => Number(this.duration[unit]) > 0);
  }

  get target(): ClientDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  override async _preCreate(...args: Parameters<ClientDocument["_preCreate"]>): Promise<unknown> {
    if ((await super._preCreate(...args)) === false) return false;
    if (this.parent?.documentName !== "Actor") return undefined;
    const { id: combat = null, round = 0, turn = 0 } = game.combat ?? {};
    this.updateSource({
      transfer: false,
      ...(isV14() && !this._source.start && { start: { combat, round, turn, time: 0 } }),
    });
    return undefined;
  }

  _changesIn(phase: string): { priority: number; applyTo(actor: Actor): Data }[] {
    const changes = (getProperty(this, isV14() ? "system.changes" : "changes") ?? []) as Change[];
    return changes
      .filter((change) => change.key && (change.phase ?? "initial") === phase)
      .map(({ key, value, priority, mode = 2, type = MODES[mode] ?? "" }) => ({
        priority: priority ?? 10 * Math.max(MODES.indexOf(type), 0),
        applyTo(actor) {
          // A custom change is left to modules' hooks (#14522).
          if (type === "custom") return {};
          const current = getProperty(actor, key);
          const operate = typeof current === "number" ? ARITHMETIC[type] : undefined;
          // A key that does not exist is made (foundryvtt/dnd5e#3612). Its value stays text, the harsher reading.
          if (!operate && type !== "override" && current !== undefined)
            throw new Error(`The sandbox cannot apply a change of type "${type}" to ${key}.`);
          const override = typeof current === "boolean" ? String(value) === "true" : value;
          const next = operate ? operate(current as number, Number(value)) : override;
          setProperty(actor, key, next);
          return { [key]: next };
        },
      }));
  }

  /** V14 ends an effect once its rounds or turns have passed and its expiry event comes. */
  async _expireAt(event: string, combat: Combat): Promise<void> {
    const { value, units, expiry, expired } = this.duration;
    const start = this._source.start as { round: number; turn: number | null } | null;
    if (!start || expired || typeof value !== "number" || units === "seconds" || (expiry ?? event) !== event) return;
    const rounds = combat.round - start.round;
    const passed = units === "rounds" ? rounds : rounds * combat.turns.length + (combat.turn ?? 0) - (start.turn ?? 0);
    if (passed < value) return;
    if (CONFIG.ActiveEffect.expiryAction === "delete") await this.delete();
    else if (CONFIG.ActiveEffect.expiryAction === "update") await this.update({ "duration.expired": true });
  }
}
