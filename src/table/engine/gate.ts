// The one check of what an action requires. It is pure, so reactions and the forecast call it as the table does.
import { Refusal, type Slots, type Text } from "./text.ts";

/** Who may act, the thing in hand, the number and sort of targets, their distance, uses left, and the price. */
export type RequirementKind = "state" | "held" | "targets" | "reach" | "uses" | "cost";

export interface Unmet extends Text {
  kind: RequirementKind;
  /** Not even the GM's override passes it. */
  firm?: true;
}

/** One that is met is `undefined`, and one that does not apply is `false`. */
export type Requirement = Unmet | false | undefined;

export interface Clearance {
  /** The GM's override: only a firm requirement refuses the action. */
  forced?: boolean;
  /** The action passed the gate when it began, and this is a replay of its card. */
  admitted?: boolean;
}

export class UnmetRequirement extends Refusal {
  readonly kind: RequirementKind;

  constructor({ kind, key, slots }: Unmet) {
    super(key, slots);
    this.kind = kind;
  }
}

/** Makes requirements whose reasons are the strings `<labels>.<why>`. */
export const requirementsUnder =
  (labels: string) =>
  (kind: RequirementKind, met: boolean, why: string, slots?: Slots): Requirement =>
    met ? undefined : { kind, key: `${labels}.${why}`, slots };

/** For a requirement without which the rule cannot be played at all. */
export const firm = (requirement: Requirement): Requirement => requirement && { ...requirement, firm: true };

/** As `requirementsUnder`, for reasons that name someone. */
export const namedRequirementsUnder =
  (labels: string) =>
  (kind: RequirementKind, { name }: { name: string }, met: boolean, why: string, slots?: Slots): Requirement =>
    met ? undefined : { kind, key: `${labels}.${why}`, slots: { name, ...slots } };

export function firstUnmet(requirements: readonly Requirement[]): Unmet | undefined {
  return requirements.find((requirement) => requirement !== undefined && requirement !== false);
}

const isFirm = (requirement: Requirement) => requirement && requirement.firm;

/** Several requirements as one, which is firm if any of the unmet is. */
export function allOf(requirements: readonly Requirement[]): Unmet | undefined {
  const unmet = firstUnmet(requirements);
  return unmet && (firstUnmet(requirements.filter(isFirm)) ?? unmet);
}

/** Refuses an action with the first requirement that it does not meet. */
export function admit({ forced }: Clearance, requirements: readonly Requirement[]): void {
  const unmet = firstUnmet(forced ? requirements.filter(isFirm) : requirements);
  if (unmet) throw new UnmetRequirement(unmet);
}

/** A rule behind the gate, for whatever starts it without the table: a reaction, another rule or the forecast. */
export const gated =
  <C extends Clearance, A extends unknown[], R>(
    requires: (context: C, ...given: A) => readonly Requirement[],
    rule: (context: C, ...given: A) => R,
  ) =>
  (context: C, ...given: A): R => {
    if (!context.admitted) admit(context, requires(context, ...given));
    return rule(context, ...given);
  };

/** A reaction is a new action: neither the override nor the admission of the one that it answers covers it. */
export const uncleared = <C extends Clearance>(context: C): C => ({ ...context, forced: false, admitted: false });
