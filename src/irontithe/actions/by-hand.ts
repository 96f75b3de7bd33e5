import { type Fields, readChoice, readFlag, readInteger, readText, reject } from "../../table/engine/input.ts";
import { adjust, type Adjustment, dismiss, settle } from "../rules/character/adjust.ts";
import type { Context, Fighter } from "../rules/fighter.ts";
import { CONDITION_NAMES, POOLS } from "../rules/terms.ts";
import { defineRule, only, type Rule } from "./rule.ts";

function defineQuiet<O>(
  name: string,
  read: (options: Fields) => O,
  change: (ctx: Context, fighter: Fighter, order: O) => void,
): void {
  const play: Rule<O>["play"] = (ctx, { actors }, order) => {
    change(ctx, only(actors), order);
    return true;
  };
  defineRule<O>(name, {
    quiet: true,
    immediate: true,
    plan: ({ options }) => ({ title: name, order: read(options), melee: [] }),
    play,
  });
}

function readAdjustment(options: Fields): Adjustment {
  const key = readChoice(options, "key", [...POOLS, ...CONDITION_NAMES]) ?? reject("key", undefined, "text");
  return {
    key,
    value: readInteger(options, "value") ?? reject("value", undefined, "integer"),
    relative: readFlag(options, "relative"),
  };
}

export function defineChangesByHand(): void {
  defineQuiet("adjust", readAdjustment, adjust);
  defineQuiet("dismiss", (options) => readText(options, "id") ?? "", dismiss);
  defineQuiet("settle", () => null, settle);
}
