// The GM asks several for one test. They are the card's targets, so that only a GM can undo it.
import { type Fields, readChoice, readFields, readFlag, readInteger, reject } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import { uuidOf } from "../../table/subjects.ts";
import { type GroupTest, groupTest, MOST_ROUNDS } from "../rules/party/group-test.ts";
import { TALLY_RULES } from "../rules/terms.ts";
import { readAffliction } from "./affliction.ts";
import { contextOf, fighterAction } from "./definition.ts";
import { modelOf } from "./enlist.ts";
import { findSkill } from "./lookup.ts";
import { planTest } from "./test.ts";

export function readRounds(options: Fields): Pick<GroupTest, "successes" | "rounds"> {
  const [successes, rounds] = [readInteger(options, "successes", 1), readInteger(options, "rounds", 1)];
  if (rounds !== undefined && successes === undefined) reject("successes", undefined, "integer");
  if (rounds !== undefined && rounds > MOST_ROUNDS)
    throw new Refusal("IRONTITHE.Refusal.OutOfBounds", { field: "rounds", value: rounds, min: 1, max: MOST_ROUNDS });
  return { successes, rounds };
}

export const GROUP_TEST = fighterAction<GroupTest>({
  group: true,
  gmOnly: true,
  plan({ targets, options }) {
    if (readInteger(options, "dv") === undefined) reject("dv", undefined, "integer");
    const lead = firstActor(targets);
    const { title, img, input } = planTest(lead, [], options);
    const skill = findSkill([modelOf(lead)], input.what)?.skill;
    if (skill?.use === "passive") throw new Refusal("IRONTITHE.Refusal.Passive", { skill: skill.name });
    const tests = targets.map((one) => [uuidOf(one.actor), planTest(one, [], options).input] as const);
    const failure = options.failure ? readAffliction(readFields(options, "failure")) : undefined;
    return {
      // Each tests their own best field, unless one is named.
      title: options.field ? title : (skill?.name ?? title),
      img,
      skills: [input.what],
      input: {
        tests: Object.fromEntries(tests),
        rule: readChoice(options, "rule", TALLY_RULES) ?? "most",
        secret: readFlag(options, "secret"),
        blind: readFlag(options, "blind"),
        failure,
        ...readRounds(options),
      },
    };
  },
  play: (run, roles, input) => groupTest(contextOf(run, roles), roles.targets, input),
});
