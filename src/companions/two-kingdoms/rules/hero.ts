// An actor as these rules see it.
import { counterOf, effectOf, hasCondition, type Effect } from "../../../table/engine/state.ts";
import type { EncounterParticipant } from "../../../table/engine/encounter.ts";
import { type Clearance, namedRequirementsUnder } from "../../../table/engine/gate.ts";
import type { Modifier, Switches } from "../../../table/engine/modifiers.ts";
import type { Run } from "../../../table/engine/run.ts";
import { type Element, isOut, type Ranks, type Skill } from "./table.ts";

export interface Weapon {
  id: string;
  name: string;
  skill: Skill;
  /** Coins added to attacks and parries. */
  finesse: number;
  damage: number;
  /** In feet, where one is given. */
  range?: number;
  area?: boolean;
  element?: Element | "";
}

export interface Armour {
  name: string;
  bonus: number;
  penalty: number;
  negates: Element[];
}

export interface TimedEffect extends Effect {
  /** A pin: who holds it, and how many coins it takes from a dodge. */
  by?: string;
  hold?: number;
  /** A weapon taken from someone. */
  weapon?: Weapon;
  /** A talent that costs a Breath each round. */
  upkeep?: boolean;
  /** A modifier that another keeps up ends with this tie. */
  tie?: string;
  /** A modifier that nobody keeps up ends with its bearer's next turn: one that is not in this round. */
  spared?: number;
}

export interface Traits extends Ranks {
  /** Those that are carried ready. */
  weapons: Weapon[];
  armour: Armour[];
  styles: { name: string; damage: number }[];
  modifiers: Modifier<Skill>[];
  /** In pounds. */
  load: number;
  /** The skills for which it has a talent. */
  gifted: string[];
}

/** The counters that the rules keep. One that is not named here does not compile. */
export type Counter =
  | "initiative"
  | "lostRound"
  | "painless"
  | "pulledThrough"
  | "recoveries"
  | "reeling"
  | "regathered"
  | "reliving"
  | "struggled";

export type Hero = EncounterParticipant<TimedEffect, Counter> & Traits;

export interface Context extends Clearance {
  run: Run;
  participants: Hero[];
}

/** What the one who tosses may choose. */
export interface TossOptions extends Switches {
  bonus?: number;
  /** Spend a Breath to ignore the wound penalty. */
  pain?: boolean;
}

export const UNARMED: Weapon = {
  id: "unarmed",
  name: "IRONTITHE.TwoKingdoms.Action.unarmed",
  skill: "handToHand",
  finesse: 0,
  damage: 0,
};

export const skillLabel = (skill: Skill) => `IRONTITHE.TwoKingdoms.Skill.${skill}`;

/** The counter of the round in which a stun last cost a turn. */
export const LOST_ROUND = "lostRound";

/** A turn that was lost is still lost if the tracker steps back to it. */
export const isStunned = (who: Hero): boolean =>
  hasCondition(who, "stunned") || (who.active && who.round > 0 && counterOf(who, LOST_ROUND) === who.round);

/** The tie by which a talent that is kept up holds its modifier on others. */
export const tieTo = ({ uuid }: Hero, id: string): string => `${uuid} ${id}`;

export const isDown = (who: Hero): boolean => hasCondition(who, "disabled") || isOut(who);

/** The id of the effect that says that a weapon has been lost. */
export const lostId = ({ id }: Pick<Weapon, "id">) => `lost:${id}`;

export const weaponsOf = (who: Hero): Weapon[] => [
  ...who.weapons.filter((weapon) => !effectOf(who, lostId(weapon))),
  ...who.effects.flatMap(({ weapon }) => weapon ?? []),
];

export const need = namedRequirementsUnder("IRONTITHE.TwoKingdoms.Refusal");
