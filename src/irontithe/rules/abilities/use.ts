// One use of an ability, as the steps that carry it out pass it along.
import { memoOn } from "../../../table/engine/memo.ts";
import type { RollOptions } from "../character/stats.ts";
import type { Fighter, ZoneCast } from "../fighter.ts";
import { type HeldAbility, words, type StatModifier } from "./ability.ts";
import { inflictedTags } from "./nature.ts";
import type { Site } from "../../../table/engine/geometry/areas.ts";

/** The attack, spell, damage or roll that an interrupt answers, and what has been done about it. */
export interface Blow {
  /** The To-Hit or To-Cast total, or the damage. */
  total: number;
  negated?: boolean;
  halved?: string;
  reduced?: number;
  /** The Wounds that the target keeps, whatever the damage. */
  survives?: number;
  /** The name of the ability that gives the roll Disadvantage. */
  hindered?: string;
  /** The roll is made again. This names the condition that a second failure brings, if any. */
  reroll?: string;
  /** The spell is to have another target. */
  redirected?: boolean;
  /** The damage came as the target's turn started. */
  tick?: boolean;
}

export interface Trap {
  /** Of its region behaviour. */
  uuid: string;
  /** The DVs. */
  notice: number;
  disarm: number;
  resets: boolean;
  abilities: HeldAbility[];
}

export interface AimedSite extends Site {
  /** How far it is from the user, and whether a wall stands between. */
  feet: number;
  walled: boolean;
  /** A zone may stay there. */
  lasting: boolean;
}

export interface MapOptions {
  site?: AimedSite;
  /** The world's time, for a light that burns down. */
  now?: number;
  /** The names of the creatures that it summons, by what its results call them. */
  creatures?: Record<string, string>;
}

/** A stack of items, by its id. */
export interface Supply {
  id: string;
  quantity: number;
}

/** What a craft works on: a piece of gear by its id, or a scroll by its slug, with the data of the copy. */
export interface Workpiece {
  id: string;
  name: string;
  goods?: object;
}

/** Where someone is from the one who senses them. `east` and `south` give only the direction. */
export interface Presence {
  east: number;
  south: number;
  feet: number;
}

export interface ActOptions extends RollOptions, MapOptions {
  /** In place of the ability's TN, where the GM sets it. */
  dv?: number;
  /** Answers to what the ability's procedure asks. */
  answers?: Record<string, string | number>;
  /** For crafting: the abilities of the item that is being made. */
  batch?: HeldAbility[];
  /** For crafting: what its user has of each material, by slug. */
  supplies?: Record<string, Supply | undefined>;
  piece?: Workpiece;
  /** It is done within time that passes anyway, as in camp. */
  untimed?: boolean;
  /** For Disarm Trap: the noticed trap that is within reach. */
  trap?: Trap;
  /** For an ability that senses, on a map: those whom it reaches, and how many traps are set on the scene. */
  sensed?: Presence[];
  trapsSet?: number;
}

export interface AbilityUse {
  user: Fighter;
  ability: HeldAbility;
  targets: readonly Fighter[];
  options?: ActOptions;
  /** The modifiers of the boosts and riders that apply. */
  extra?: readonly StatModifier[];
  /** For an interrupt: who caused the moment, and with what. */
  other?: Fighter;
  blow?: Blow;
  /**
   * The ability is a boost or rider on another roll, which already used its modifiers. `dealt` is that roll's damage.
   */
  riding?: boolean;
  dealt?: number;
  /** For a spell: the turns that Extend adds, and the caster's effect that sustains it. */
  extended?: number;
  link?: string;
  cast?: ZoneCast;
  /** The tie of the zone that is acting. */
  zone?: string;
}

export const tagsOf = memoOn((ability: HeldAbility): readonly string[] => [
  ability.slug,
  ...words(ability.tags),
  ...inflictedTags(ability),
  ...(ability.area ? ["area"] : []),
  ...(ability.magical ? ["magical"] : []),
  ...(ability.control ? ["control"] : []),
]);
