// Who takes part in a planned turn.
import { isHidden } from "../../../table/encounters/roster.ts";
import { isDone } from "../../../table/encounters/sides.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { distinct, isDefeated, nameOf, type Subject } from "../../../table/subjects.ts";
import { modelOf } from "../../actions/enlist.ts";
import { fighterModelOf } from "../../models/fighter-model.ts";
import { battlefieldOf, combatantSide, type Membership, memberships } from "../../models/membership.ts";
import { apOf, isGone, isHelpless, stacksOf } from "../../rules/fighter.ts";
import { conditionsWith } from "../../rules/conditions/conditions.ts";

const MOST_PLANNED = 100;
/** These leave it to the GM to say whose side a creature is on. */
const SWAYED = conditionsWith("sways").map(([condition]) => condition);

const subjectsOf = (members: readonly Combatant.Implementation[]): Subject[] =>
  distinct(members.flatMap(({ actor, token }) => (actor && fighterModelOf(actor) ? { actor, token } : [])));

/** Whether a plan takes it without being asked to. */
export const hasYetToAct = (member: Combatant.Implementation): boolean => !isHidden(member) && isUnplayed(member);

function isUnplayed(member: Combatant.Implementation): boolean {
  const fighter = fighterModelOf(member.actor)?.fighter;
  if (!fighter || isDone(member) || member.actor?.hasPlayerOwner) return false;
  return apOf(fighter) > 0 && SWAYED.every((one) => stacksOf(fighter, one) === 0);
}

export const canAct = (subject: Subject): boolean => !isDefeated(subject) && !isHelpless(modelOf(subject).fighter);

/** Those of the acting side whose tokens are `selected`, or else all of the GM's that have not acted. */
export function whoActs(combat: Combat.Implementation, selected: readonly unknown[] = []): Subject[] {
  const side = combat.combatants.filter((member) => combatantSide(member) === battlefieldOf(combat).acting);
  const chosen = subjectsOf(side.filter(({ token }) => selected.includes(token))).filter(canAct);
  const found = chosen.length > 0 ? chosen : subjectsOf(side.filter(hasYetToAct)).filter(canAct);
  if (found.length > 0) return found;
  const areHidden = subjectsOf(side.filter(isUnplayed)).some(canAct);
  throw new Refusal(`IRONTITHE.Plan.Refusal.${areHidden ? "AllHidden" : "AllActed"}`);
}

/** Refuses any who are not of the acting side of one encounter, on one scene. */
export function requireActing(actors: readonly Subject[]): Membership {
  const members = memberships();
  const [first] = actors;
  if (!first) throw new Refusal("IRONTITHE.Plan.Refusal.Nobody");
  if (actors.length > MOST_PLANNED) throw new Refusal("IRONTITHE.Refusal.TooMany", { most: MOST_PLANNED });
  const lead = members.get(first.actor);
  for (const subject of actors) {
    const [member, name] = [members.get(subject.actor), nameOf(subject)];
    if (!member?.active) throw new Refusal(`IRONTITHE.Plan.Refusal.${member ? "NotActing" : "NotFighting"}`, { name });
    if (member.combat !== lead?.combat || isElsewhere(subject, first))
      throw new Refusal("IRONTITHE.Plan.Refusal.Apart", { name, other: nameOf(first) });
  }
  if (!lead || !actors.some(canAct)) throw new Refusal("IRONTITHE.Plan.Refusal.Unable");
  return lead;
}

const isElsewhere = ({ token }: Subject, { token: other }: Subject) =>
  Boolean(token && other && token.parent !== other.parent);

/** The rest of their encounter, but for the dead, those on another scene, and those whom the GM has hidden or marked as defeated. */
export function othersIn(
  { combat, side }: Membership,
  actors: readonly Subject[],
): Record<"friends" | "foes", Subject[]> {
  const present = combat.combatants.filter(
    (member) => !isHidden(member) && !actors.some(({ actor }) => actor === member.actor),
  );
  const isAtHand = (subject: Subject) => {
    const { fighter } = modelOf(subject);
    const isOut = isGone(fighter) || (isDefeated(subject) && !isHelpless(fighter));
    return !isOut && !actors.some((actor) => isElsewhere(subject, actor));
  };
  const those = (own: boolean) =>
    subjectsOf(present.filter((one) => (combatantSide(one) === side) === own)).filter(isAtHand);
  return { friends: those(true), foes: those(false) };
}
