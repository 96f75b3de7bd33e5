// The GM's quick effect. Like any change by hand, it goes through the executor but posts no card.
import type { QuickEffect } from "../engine/changes.ts";
import { readChoice, readInteger, readText, reject } from "../engine/input.ts";
import type { Participant } from "../engine/state.ts";
import { localize } from "../i18n.ts";
import { signed } from "../parts.ts";
import { requireGm } from "../subjects.ts";
import { type ActionDefinition, defineAction } from "./action.ts";
import type { Rules } from "./rules.ts";
import type { Ruleset } from "./ruleset.ts";

export type QuickEffects = NonNullable<Rules["quickEffects"]>;

/** The language keys of the conditions that can be given a duration, by id. */
export const timeableConditions = ({ statuses }: Ruleset): Record<string, string> =>
  Object.fromEntries(statuses.flatMap(({ id, label, derived }) => (derived ? [] : [[id, label]])));

export const quickEffectAction = (ruleset: Ruleset, quick: QuickEffects): ActionDefinition =>
  defineAction<Participant, QuickEffect>({
    quiet: true,
    immediate: true,
    untargeted: true,
    plan({ options, user }) {
      requireGm(user);
      const labels = { ...quick.stats, ...timeableConditions(ruleset) };
      const key = readChoice(options, "key", Object.keys(labels)) ?? reject("key", undefined, "name");
      const value = readInteger(options, "value", key in quick.stats ? undefined : 1) ?? 1;
      const turns = readInteger(options, "turns", 1) ?? reject("turns", undefined, "integer");
      const plain = localize("IRONTITHE.Bar.Quick.label", { value: signed(value), what: labels[key] ?? key });
      const name = readText(options, "name")?.trim() ?? "";
      return { title: key, input: { key, value, turns, label: name === "" ? plain : name } };
    },
    play(run, roles, effect) {
      quick.give(run, roles, effect);
      return true;
    },
  });
