// The counters that IronTithe's rules keep on a fighter. A new one is named here, so that a misspelt one does not compile.
import type { Period } from "./terms.ts";
import type { Characteristic } from "./terms.ts";

export type Counter =
  | `${Period}:${string}`
  | `clock:${string}`
  | `wasting:${Characteristic}`
  | `magical:${string}`
  | `burnt:${string}`
  | `phase:${string}`
  | "placed"
  | "collapsed"
  | "dead"
  | "ebb"
  | "grace"
  | "hidings"
  | "leftovers"
  | "turnsDying"
  | "stunPaid";
