// The GM's quick effect: a bonus, a penalty or a condition that its targets have for some turns.
import { readInteger, readText, reject, requireChoice } from "../engine/input.ts";
import { note } from "../engine/run.ts";
import type { Participant } from "../engine/state.ts";
import { giveBonus, giveCondition, type QuickEffect } from "../engine/timers.ts";
import { localize } from "../i18n.ts";
import { signed } from "../parts.ts";
import { requireGm } from "../subjects.ts";
import { iconPath } from "../system.ts";
import { type ActionDefinition, defineAction } from "./action.ts";
import { restackBy } from "./by-hand.ts";
import { firstActor } from "./participants.ts";
import type { Rules } from "./rules.ts";
import type { Ruleset } from "./ruleset.ts";

/** The language keys of the conditions that can be given a duration, by id. */
export const timeableConditions = ({ statuses }: Ruleset): Record<string, string> =>
  Object.fromEntries(statuses.flatMap(({ id, label, derived }) => (derived ? [] : [[id, label]])));

export function quickEffectAction(ruleset: Ruleset, rules: Rules): ActionDefinition {
  const [{ stats, give }, conditions] = [rules.quickEffects, timeableConditions(ruleset)];
  return defineAction<Participant, QuickEffect>({
    immediate: true,
    plan({ targets, options, user }) {
      requireGm(user);
      firstActor(targets);
      const key = requireChoice(options, "key", Object.keys({ ...stats, ...conditions }));
      const value = readInteger(options, "value", key in stats ? undefined : 1) ?? 1;
      const turns = readInteger(options, "turns", 1) ?? reject("turns", undefined, "integer");
      const plain = localize("IRONTITHE.Bar.Quick.label", { value: signed(value), what: stats[key] ?? key });
      const name = readText(options, "name")?.trim() ?? "";
      const naming = name === "" ? { label: plain, source: "IRONTITHE.Bar.Quick.source" } : { label: name };
      const input = { key, value, turns, ...naming, label: conditions[key] ?? naming.label };
      return { title: "IRONTITHE.Bar.Quick.card", img: iconPath("sands-of-time"), input };
    },
    play(run, roles, effect) {
      const { key, value, turns, label: what } = effect;
      const isStacking = ruleset.statuses.some(({ id, stacking }) => id === key && stacking);
      for (const actor of roles.targets) {
        if (give) give(run, { ...roles, actor }, effect);
        else if (key in stats) giveBonus(run, actor, effect);
        else giveCondition(run, actor, { ...effect, value: isStacking ? value : 1 }, restackBy(rules));
        // A bonus is one of its bearer's numbers, which may be secret. One who is immune gains no condition.
        if (key in stats || actor.stacks[key])
          note(run, actor, `IRONTITHE.Bar.Quick.${turns === 1 ? "hasOne" : "has"}`, { what, turns }, key in stats);
      }
    },
  });
}
