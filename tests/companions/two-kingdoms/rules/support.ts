// Plays the pure rules with scripted coins and answers.
import { pairOf, SKILLS, totalOf } from "../../../../src/companions/two-kingdoms/rules/table.ts";
import { playScripted, refusalOf } from "../../../support/scripted.ts";
import { MEI } from "../mei.ts";

export const SWORD = { id: "sword", name: "Sword", skill: "melee", finesse: 1, damage: 2 };
export const armour = (more) => [{ name: "Coat", bonus: 0, penalty: 0, negates: [], ...more }];

let made = 0;

/** Mei, or someone like her but for `ranks` and `more`. */
export function mei({ ranks = {}, ...more } = {}) {
  const skills = SKILLS.map((skill) => {
    const [first, second] = pairOf(skill);
    return [skill, { rank: ranks[skill] ?? MEI.skills[skill]?.rank ?? 0, first, second }];
  });
  const name = `Hero${++made}`;
  const who = {
    ...{ ...MEI, skills: Object.fromEntries(skills), uuid: name, name, stacks: {}, counters: {}, effects: [], load: 0 },
    ...{ weapons: [], armour: [], styles: [], modifiers: [], gifted: [], foe: false, fighting: false, ...more },
  };
  const maxima = { breath: totalOf(who, "breath"), fortune: totalOf(who, "fortune") };
  return { ...who, maxima, pools: { ...maxima, ...more.pools } };
}

/** These rules take a context, and not a bare run. */
export function play(tosses, rule, { answers, amendments = {}, participants = [], forced } = {}) {
  const played = playScripted(tosses, (run) => rule({ run, participants, forced }), answers, { amendments });
  return { ...played, offered: played.offeredIds };
}

export const refusal = (rule) => refusalOf((run) => rule({ run, participants: [] }));

export const blow = (value, more) => ({ sources: [{ label: "Blow", value }], ...more });
