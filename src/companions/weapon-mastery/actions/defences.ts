// The manoeuvres that give up the round's attack.
import { dropEffect, setCounter, shift } from "../../../table/engine/changes.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { reportAmount } from "../../../table/engine/rulings.ts";
import type { Run } from "../../../table/engine/run.ts";
import { effectOf } from "../../../table/engine/state.ts";
import { affording, spend, spendUse } from "../rules/breath.ts";
import { type Fighter, need, addNote } from "../rules/fighter.ts";
import { isArmed, hasCounter } from "../rules/form.ts";
import { part } from "../rules/maximum.ts";
import { able, inItsRound, once, shielded } from "../rules/requirements.ts";
import { roll } from "../rules/rolls.ts";
import { freshRound, giveEffect } from "../rules/rounds.ts";
import { adjustment, MANOEUVRE_COST } from "../rules/terms.ts";
import type { NamedAction } from "./named.ts";

const notAttacked = (who: Fighter) => need("state", who, !hasCounter(who, "round:attacked"), "attacked");

function forgoAttack(run: Run, who: Fighter): void {
  freshRound(run, who);
  setCounter(run, who, "round:holding", 1);
}

/** A guard that is paid for, and lasts a round as this effect. */
const guard = (name: string, effect: string, holding: (who: Fighter) => Requirement): NamedAction => ({
  requires({ actor }) {
    const who = inItsRound(actor);
    const isUp = effectOf(who, effect) !== undefined;
    return [able(who), holding(who), once(who, isUp, name), notAttacked(who), ...affording(who, MANOEUVRE_COST)];
  },
  play(run, { actor }) {
    forgoAttack(run, actor);
    spend(run, actor, MANOEUVRE_COST);
    giveEffect(run, actor, effect);
  },
});

const armed = (who: Fighter) => need("held", who, isArmed(who), who.style ? "disarmed" : "noStyle");
export const WARDING_WIELD = guard("wardingWield", "wardingWield", armed);
export const SHIELD_TO_BEAR = guard("bringShieldToBear", "covered", shielded);

const STANCE = "defensiveStance";

export const DEFENSIVE_STANCE: NamedAction = {
  // Anyone may drop the stance.
  requires: ({ actor }) => (effectOf(actor, STANCE) ? [] : [able, notAttacked].map((of) => of(inItsRound(actor)))),
  play(run, { actor }) {
    if (effectOf(actor, STANCE)) {
      dropEffect(run, actor, STANCE);
      addNote(run, actor, "stanceOver");
    } else {
      forgoAttack(run, actor);
      giveEffect(run, actor, STANCE);
    }
  },
};

export const CATCH_BREATH: NamedAction = {
  requires({ actor }) {
    const who = inItsRound(actor);
    return [
      able(who),
      need("state", who, effectOf(who, STANCE) !== undefined, "stance"),
      need("state", who, who.fighting, "noFight"),
      once(who, hasCounter(who, "round:caught"), "catchYourBreath"),
      notAttacked(who),
    ];
  },
  play(run, { actor }, _own, { parts: bonuses = [] }) {
    forgoAttack(run, actor);
    spendUse(run, actor, "round:caught");
    const parts = [part("con", adjustment(actor.abilities.con)), ...bonuses];
    const { total: rolled } = roll(run, actor, "healing", { sides: 6, parts });
    const amount = { label: "IRONTITHE.Amount.healing", harmful: false, rolled, parts: [] };
    shift(run, actor, "pools", "hp", reportAmount(run, actor, rolled, amount), { ceiling: actor.maxima.hp });
  },
};
