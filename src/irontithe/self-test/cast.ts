// Who takes part in IronTithe's checks.
import type { Fields } from "../../table/engine/input.ts";
import { read } from "../../table/self-test/check.ts";
import type { Placed, Stage } from "../../table/self-test/stage.ts";

export const WEAPON = "Longsword";
export const SPELL = "Spark";
export const DEFENSE = 5;
/** More than any run of exploding dice takes. */
export const WOUNDS = 900;

const HERO = {
  type: "character",
  characteristics: { physique: 3, intellect: 3 },
  skills: { Wizardry: 3 },
  proficiencies: ["Edged"],
  items: [WEAPON, { type: "spell", name: SPELL, discipline: "Wizardry", tn: 5, ap: 1, damage: "1d10" }],
};
const FOE = { type: "creature", defense: DEFENSE, mitigation: 0, wounds: WOUNDS, ap: 3 };

const imported = (stage: Stage, block: Fields) => stage.adopt((name) => stage.call("importActor", { ...block, name }));

export const heroActor = (stage: Stage) => imported(stage, HERO);
export const hero = async (stage: Stage): Promise<Placed> => stage.place(await heroActor(stage));
export const foe = async (stage: Stage): Promise<Placed> => stage.place(await imported(stage, FOE));

/** A number of a token's roll data, such as "wounds.value". */
export const rollDataNumber = ({ actor }: Placed, path: string): number => Number(read(actor.getRollData(), path));
