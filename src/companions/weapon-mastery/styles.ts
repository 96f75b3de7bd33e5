// Choosing and making an actor's styles, from the sheet or a macro.
import { requireItem } from "../../table/rulesets/items.ts";
import { type Fields, readText } from "../../table/engine/input.ts";
import type { Text } from "../../table/engine/text.ts";
import { localize } from "../../table/i18n.ts";
import { addItem, write } from "../../table/sheets/controls.ts";
import { isItem, requireOwner, subjectOf } from "../../table/subjects.ts";
import { modelOf, STYLE, styleOf, stylesOf } from "./fighters.ts";
import type { Style } from "./rules/fighter.ts";
import { blend, isHybrid, isOutsider } from "./rules/hybrids.ts";
import { isOf, isQualified, rankOf, shareAxis } from "./rules/maximum.ts";

const schoolLabel = (school: string): string => `IRONTITHE.WeaponMastery.School.${school}`;

function ownedActor(fields: Fields): Actor.Implementation {
  const { actor } = subjectOf(fields.actor);
  requireOwner(modelOf(actor).parent);
  return actor;
}

function styleIn(actor: Actor.Implementation, fields: Fields, key: string): Item.Implementation {
  const given = fields[key];
  return requireItem(actor, STYLE, isItem(given) ? (given.id ?? "") : readText(fields, key));
}

export async function wield(fields: Fields): Promise<void> {
  const actor = ownedActor(fields);
  await write(actor, { "system.style": styleIn(actor, fields, "style").id });
}

export async function createHybrid(fields: Fields): Promise<Item.Implementation | undefined> {
  const actor = ownedActor(fields);
  const [dice, effects] = [styleIn(actor, fields, "dice"), styleIn(actor, fields, "effects")];
  const system = blend(styleOf(dice), styleOf(effects));
  system.hybrid.synergy = readText(fields, "synergy") ?? "";
  const name =
    readText(fields, "name") ??
    localize("IRONTITHE.WeaponMastery.Sheet.blended", {
      first: schoolLabel(system.school),
      second: schoolLabel(system.hybrid.second),
    });
  return addItem(actor, { name, type: STYLE, img: dice.img, system });
}

export const usesMind = ({ specials }: Style): boolean =>
  Boolean(specials.insight ?? "") || Boolean(specials.guidedPoint ?? "");

/** What stands in the way of this actor's use of a style. */
export function warningsAbout(actor: Actor.Implementation, style: Style): Text[] {
  const held = stylesOf(actor);
  const { school, hybrid, mental } = style;
  const isOpposed = school !== "" && hybrid.second !== "" && shareAxis(school, hybrid.second);
  const warnings = {
    chaotic: isOf(style, "control") && modelOf(actor).alignment === "chaotic",
    [isOpposed ? "axis" : hybrid.ordered ? "ordered" : "unqualified"]: !isQualified(style, held),
    outsider: isOutsider(style, held),
    synergy: isHybrid(style) && hybrid.synergy.trim() === "",
    mental: usesMind(style) && rankOf(style) > 0 && mental === "",
  };
  const slots = {
    first: school && schoolLabel(school),
    second: hybrid.second && schoolLabel(hybrid.second),
  };
  return Object.entries(warnings).flatMap(([key, holds]) =>
    holds ? { key: `IRONTITHE.WeaponMastery.Warning.${key}`, slots } : [],
  );
}
