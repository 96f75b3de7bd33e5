// Feint and Sweep, which go at one foe and roll no attack.
import type { Roles } from "../../../table/engine/encounter.ts";
import { firm, type Requirement } from "../../../table/engine/gate.ts";
import type { Run } from "../../../table/engine/run.ts";
import { takeOffensive } from "../rules/attacks.ts";
import { affording, spend } from "../rules/breath.ts";
import { type Fighter, need } from "../rules/fighter.ts";
import { afflict, expose } from "../rules/harm.ts";
import { inItsRound, inMelee, offensive } from "../rules/requirements.ts";
import { freshRound } from "../rules/rounds.ts";
import { MANOEUVRE_COST } from "../rules/terms.ts";
import type { NamedAction } from "./named.ts";

function toEngage({ actor, targets }: Roles<Fighter>): Requirement[] {
  const who = inItsRound(actor);
  return [
    ...offensive(who),
    inMelee(who),
    ...affording(who, MANOEUVRE_COST),
    firm(need("targets", who, targets.length === 1, "oneTarget")),
    firm(need("targets", who, !targets.includes(actor), "self")),
  ];
}

function engage(run: Run, who: Fighter): void {
  freshRound(run, who);
  takeOffensive(run, who);
  spend(run, who, MANOEUVRE_COST);
}

export const FEINT: NamedAction = {
  targeted: true,
  requires: toEngage,
  play(run, { actor, targets }) {
    engage(run, actor);
    for (const target of targets) expose(run, actor, target, "feint");
  },
};

export const SWEEP: NamedAction = {
  targeted: true,
  requires: (roles) => [
    need("held", roles.actor, roles.actor.style?.weapon.polearm !== false, "sweep"),
    ...toEngage(roles),
    ...roles.targets.map(({ size, name }) =>
      need("targets", roles.actor, size === "small" || size === "medium", "tooLarge", { target: name }),
    ),
  ],
  play(run, { actor, targets }, _own, { parts = [] }) {
    engage(run, actor);
    // A sweep rolls nothing, so its bonuses come off the target's save.
    const penalties = parts.map((one) => ({ ...one, value: -one.value }));
    return targets.every((target) => afflict(run, actor, target, "sweep", penalties));
  },
};
