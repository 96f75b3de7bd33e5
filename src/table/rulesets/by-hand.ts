// A change by hand, from a token's bar, a sheet, the HUD or a macro. It goes through the executor, but posts no card.
import { actorModelOf } from "../actor-model.ts";
import { changeByHand, dropEffect } from "../engine/changes.ts";
import { readChoice, readFlag, readInteger, readText, reject } from "../engine/input.ts";
import { effectOf, type Participant, type Timer } from "../engine/state.ts";
import { endTimers, type Restack } from "../engine/timers.ts";
import { requireGm } from "../subjects.ts";
import { type ActionDefinition, defineAction } from "./action.ts";
import type { Rules } from "./rules.ts";
import { adjustables, type Ruleset } from "./ruleset.ts";

export interface ChangeByHand {
  /** A pool or a condition, or with `effect` the id of an effect to end. */
  key: string;
  value?: number;
  /** The value is added, not set. */
  relative?: boolean;
  effect?: boolean;
}

export const restackBy =
  (rules: Rules): Restack =>
  (run, actor, key, delta) => {
    const change = { group: "stacks", key, delta } as const;
    if (rules.adjust) rules.adjust(run, { actor, targets: [], participants: [actor] }, change);
    else changeByHand(run, actor, change);
  };

export const byHand = (ruleset: Ruleset, rules: Rules): ActionDefinition =>
  defineAction<Participant, ChangeByHand>({
    quiet: true,
    immediate: true,
    untargeted: true,
    plan({ actor, options, user }) {
      const [effect, relative] = [readFlag(options, "effect"), readFlag(options, "relative")];
      const key =
        (effect ? readText(options, "key") : readChoice(options, "key", adjustables(ruleset))) ??
        reject("key", undefined, "name");
      const value = effect ? 0 : (readInteger(options, "value") ?? reject("value", undefined, "integer"));
      const effects = effect ? actorModelOf(actor.actor)?.state().effects : [];
      if (effects?.some(({ id, binding }) => id === key && binding)) requireGm(user);
      return { title: key, input: { key, effect, relative, value } };
    },
    play(run, roles, { key, value = 0, relative, effect }) {
      const { actor } = roles;
      const group = ruleset.pools.includes(key) ? "pools" : "stacks";
      const delta = relative ? value : value - (actor[group][key] ?? 0);
      const change = { group, key, delta, to: relative ? undefined : Math.max(0, value) } as const;
      const isTimer = effect && rules.turnOrder && effectOf<Timer>(actor, key)?.ends !== undefined;
      if (isTimer) endTimers(run, actor, ({ id }) => id === key, restackBy(rules));
      else if (effect && rules.dismiss) rules.dismiss(run, roles, key);
      else if (effect) dropEffect(run, actor, key);
      else if (rules.adjust) rules.adjust(run, roles, change);
      else changeByHand(run, actor, change);
    },
  });
