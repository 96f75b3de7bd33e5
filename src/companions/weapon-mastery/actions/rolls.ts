// A saving throw, an ability check and a morale check.
import { type Fields, reject } from "../../../table/engine/input.ts";
import { keysOf } from "../../../table/engine/lists.ts";
import { readLabelled } from "../../../table/i18n.ts";
import { labelOf } from "../rules/fighter.ts";
import { part } from "../rules/maximum.ts";
import { check, morale, save } from "../rules/rolls.ts";
import { ABILITIES, type Ability, type Save, SAVES } from "../rules/terms.ts";
import type { NamedAction } from "./named.ts";

/** A sheet's row gives its subject as `what`. */
const oneOf =
  <T extends string>(key: string, choices: readonly T[], label = labelOf) =>
  (options: Fields): T =>
    readLabelled({ [key]: options[key] ?? options.what }, key, choices, label) ?? reject(key, undefined, "name");

const title = (name: string) => `IRONTITHE.WeaponMastery.Roll.${name}`;

export const SAVE: NamedAction<Save> = {
  odds: true,
  read: oneOf("save", keysOf(SAVES)),
  title,
  play: (run, { actor }, kind, test) => save(run, actor, kind, test),
};

export const CHECK: NamedAction<Ability> = {
  odds: true,
  read: oneOf("ability", ABILITIES, (id) => part(id, 0).label),
  title,
  play: (run, { actor }, ability, test) => check(run, actor, ability, test),
};

export const MORALE: NamedAction = { odds: true, play: (run, { actor }, _own, test) => morale(run, actor, test) };
