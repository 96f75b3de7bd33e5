// Targets who can are asked to join, each at their own cost. The rest shelter behind the wall, if it reaches them.
import { affording, canSpend, spend } from "../rules/breath.ts";
import { type Fighter, need, offer, addNote } from "../rules/fighter.ts";
import { helplessness, hasCounter } from "../rules/form.ts";
import { able, inItsRound, shielded } from "../rules/requirements.ts";
import { freshRound, giveEffect } from "../rules/rounds.ts";
import { MANOEUVRE_COST } from "../rules/terms.ts";
import type { NamedAction, Gaps } from "./named.ts";

const mayJoinWall = (one: Fighter): boolean =>
  one.shield !== "" && !helplessness(one) && !hasCounter(one, "round:reckless") && canSpend(one, MANOEUVRE_COST);

const touchesWall = (wall: readonly Fighter[], who: Fighter, gaps: Gaps): boolean =>
  wall.some((one) => one === who || !gaps[one.uuid]?.includes(who.uuid));

/** The unbroken line of bearers that runs from the first. */
function wallOf(first: Fighter, bearers: readonly Fighter[], gaps: Gaps): Fighter[] {
  const wall = [first];
  for (const one of wall)
    wall.push(...bearers.filter((next) => !wall.includes(next) && touchesWall([one], next, gaps)));
  return wall;
}

export const SHIELD_WALL: NamedAction<Gaps> = {
  targeted: true,
  read: (_options, gaps) => gaps,
  requires({ actor, targets }, gaps = {}) {
    const [who, others] = [inItsRound(actor), targets.filter((one) => one !== actor)];
    const wall = wallOf(who, others.filter(mayJoinWall), gaps);
    return [
      able(who),
      shielded(who),
      need("state", who, !hasCounter(who, "round:reckless"), "reckless"),
      ...others.map(({ foe, name }) => need("targets", who, foe === who.foe, "notAlly", { target: name })),
      need("targets", who, wall.length > 1, "wall"),
      ...others.map((one) => need("reach", who, touchesWall(wall, one, gaps), "offWall", { target: one.name })),
      ...affording(who, MANOEUVRE_COST),
    ];
  },
  play(run, { actor, targets }, gaps = {}) {
    freshRound(run, actor);
    const others = targets.filter((one) => one !== actor);
    const joined: Fighter[] = [];
    run.each(others.filter(mayJoinWall), (one) => {
      if (offer(run, one, "wall", ["joinWall"], MANOEUVRE_COST)) joined.push(one);
    });
    const inForce = actor.forced ? {} : gaps;
    const wall = wallOf(actor, joined, inForce);
    if (wall.length < 2 && !actor.forced) {
      addNote(run, actor, "noWall");
      return false;
    }
    for (const one of wall) spend(run, one, MANOEUVRE_COST);
    for (const one of [actor, ...others]) if (touchesWall(wall, one, inForce)) giveEffect(run, one, "covered", actor);
    return true;
  },
};
