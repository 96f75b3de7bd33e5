// What a rule reports. A card stores these lines, and each viewer draws those that they may see.
import type { Text } from "./text.ts";

/** One term of a total. */
export interface Part {
  /** Present when the roll dialog can switch this part. */
  id?: string;
  label: string;
  value: number;
  /** Extra dice that it adds. */
  dice?: number;
  /** Of those dice. 10 unless said. */
  sides?: number;
  /** 1 for Advantage, -1 for Disadvantage. */
  edge?: number;
  off?: boolean;
  /** The participant whose secret this part would give away. */
  secret?: string;
  /** Of an amount: it is the doing of the one who acts, so it is drawn even if the target's numbers are secret. */
  own?: true;
}

/** What taking an offer would cost someone, in the terms of a Change. */
export interface Price {
  who: string;
  group: "pools" | "stacks" | "counters";
  key: string;
  delta: number;
  limit?: number;
  period?: [counter: string, value: number];
}

/** A way to amend a line from the card. Without `who` it is the GM's. */
export interface Amendment {
  value: string;
  text: Text;
  who?: string;
  /** It is offered only while these can be paid. The card adds what the rule charges for it. */
  costs?: Price[];
}

export interface Face {
  value: number;
  sides: number;
  dropped?: boolean;
  /** The face that a reroll replaced. */
  was?: number;
}

interface Base {
  /** The participant whom the line is about. */
  who: string;
  /** Only a GM sees it. */
  gm?: true;
  slot?: string;
  amendments?: Amendment[];
}

export interface RollLine extends Base {
  type: "roll";
  label: string;
  faces: Face[];
  parts: Part[];
  /** Absent for dice that are not added up. */
  total?: number;
  /**
   * For a toss of coins, the face that counts. `parts` then add up to the number of coins, and `total` counts that
   * face.
   */
  counted?: number;
}

export interface VerdictLine extends Base {
  type: "verdict";
  label: string;
  /** Whether it went the way of the one who acts. */
  success: boolean;
  against?: Part;
  parts?: Part[];
  overruled?: boolean;
  /** Its label speaks for the one who resists, so it is drawn as won when `success` is false. */
  imposed?: boolean;
}

/** Damage or healing on its way to one target: what was rolled, what altered it, and what is left. */
export interface AmountLine extends Base {
  type: "amount";
  label: string;
  harmful: boolean;
  rolled: number;
  /** What `rolled` is made of, where no roll's line says so. */
  sources?: Part[];
  parts: Part[];
  net: number;
}

export interface NoteLine extends Base {
  type: "note";
  text: Text;
  /** Drawn only for those who may know this participant's numbers. */
  secret?: boolean;
  /** It tells of a consequence, so it is drawn only while the fold bears it out. */
  derived?: true;
}

/** An ability's own words, or the start of a part of the card. */
export interface HeadingLine extends Base {
  type: "heading";
  label: string;
  prose?: string;
}

/** What else could join the action. The dialog offers these parts; the card names those that are on. */
export interface ChoicesLine extends Base {
  type: "choices";
  parts: Part[];
}

export type Line = ChoicesLine | RollLine | VerdictLine | AmountLine | NoteLine | HeadingLine;
