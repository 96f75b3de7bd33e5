import { attack } from "../../../src/irontithe/rules/combat/attack.ts";
import { seededDie } from "../../../src/irontithe/rules/tactics/skirmish.ts";
import { Simulation } from "../../../src/table/engine/simulation.ts";
import { character, context, creature, encounter, weapon } from "../../irontithe/rules/support.ts";
import { ensure, median } from "../figures.ts";

const ROUNDS = 9;
const BATCH = 30_000;

/** Calls a second of CPU time. */
function rateOf(work) {
  const began = process.cpuUsage();
  for (let done = 0; done < BATCH; done++) work();
  const { user, system } = process.cpuUsage(began);
  return BATCH / ((user + system) / 1e6);
}

export function rules() {
  const maud = character({ physique: 3, skills: { "precise-strike": 3 }, wields: "longsword", worn: ["chainmail"] });
  const ogre = creature({ tier: "elite", defense: 8, mitigation: 2, wounds: 200 });
  const ctx = context(new Simulation(seededDie(1)), encounter(maud, ogre));
  const [targets, order] = [[ogre], { weapon: weapon("longsword"), advantage: true }];
  let dealt = 0;
  function wholeAttack() {
    maud.pools.ap = 3;
    ogre.pools.wounds = ogre.maxWounds;
    attack(ctx, maud, targets, order);
    dealt += ogre.maxWounds - ogre.pools.wounds;
  }
  const rates = Array.from({ length: ROUNDS }, () => rateOf(wholeAttack));
  ensure(dealt > ROUNDS * BATCH, "the attacks to wound");
  return [{ name: "Whole attacks a second", value: median(rates) }];
}
