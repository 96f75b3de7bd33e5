import { type Fields, readChoice, readFields, readInteger, readText } from "../../table/engine/input.ts";
import { localize } from "../../table/i18n.ts";
import { plainText } from "../../table/prose.ts";
import { type Subject, uuidOf } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { memberships } from "../models/membership.ts";
import { house } from "../house.ts";
import { fighterModelOf } from "../models/fighter-model.ts";
import type { Ability } from "../rules/abilities/ability.ts";
import { type Backlash, cast, type CastOrder } from "../rules/magic/cast.ts";
import { isReadyToCounter } from "../rules/magic/counter-cast.ts";
import { answers } from "../rules/abilities/interrupts.ts";
import { enhance, type Enhancements, maxTn, reachOf } from "../rules/magic/spells.ts";
import { type Discipline, ENHANCEMENTS } from "../rules/terms.ts";
import { MELEE_REACH } from "../rules/combat/weapons.ts";
import { gatherArea } from "./areas.ts";
import { modelOf } from "./enlist.ts";
import { findSpell } from "./lookup.ts";
import { neighboursOf } from "./positions.ts";
import { defineRule, only, readRollOptions } from "./rule.ts";

export function readEnhancements(options: Fields): Enhancements {
  const given = readFields(options, "enhancements");
  const read = (name: string) => [
    readChoice({ enhancements: name }, "enhancements", ENHANCEMENTS),
    readInteger(given, name, 0) ?? 0,
  ];
  return Object.fromEntries(Object.keys(given).map(read)) as Enhancements;
}

/** Everyone in the caster's encounter, or else on its scene, who is ready to counter-cast. */
function watchersOf(caster: Subject): Subject[] {
  const combatants = memberships().get(caster.actor)?.combat.combatants.contents;
  const present =
    combatants?.flatMap(({ actor, token }) => (actor ? { actor, token } : [])) ?? neighboursOf(caster.token);
  return present.filter(({ actor }) => {
    const fighter = fighterModelOf(actor)?.fighter;
    return fighter && isReadyToCounter(fighter);
  });
}

/** The foes in sight onto whom a spell could be redirected. Without a map that is all of those in the encounter. */
function foesInRange(caster: Subject, { range = 0 }: Ability): Subject[] {
  if (!answers(modelOf(caster).fighter, "castLanded")) return [];
  const area = caster.token ? Math.max(MELEE_REACH, range) : 0;
  return gatherArea(caster, { target: "enemies", area }).filter(({ token }) => !token?.hidden);
}

/** The shipped tables' ids never change. */
const BACKLASH = {
  miscast: { id: "d8a3f3bd0fea4ece", title: "Miscast" },
  wrath: { id: "9fb3d9918196c0ae", title: "Wrath" },
};

/** The shipped table, unless the world has a copy of it under any name, or a table that the GM has named after it. */
async function backlashTable(kind: keyof typeof BACKLASH): Promise<RollTable.Implementation | undefined> {
  const { id, title } = BACKLASH[kind];
  const shipped = (await game.packs.get(`${SYSTEM}.tables`)?.getDocument(id)) as RollTable.Implementation | undefined;
  const titles = [title, shipped?.name, localize(`IRONTITHE.Roll.${kind}`)];
  return (
    game.tables.find(({ name }) => titles.includes(name)) ??
    game.tables.find(({ _stats }) => _stats.compendiumSource === shipped?.uuid) ??
    shipped
  );
}

/** A row's flag holds what it does, as ability fields. */
async function backlashFor(discipline: Discipline): Promise<Backlash[]> {
  const table = await backlashTable(discipline === "devotion" ? "wrath" : "miscast");
  const name = table?.name ?? "";
  const rows = (table?.results.contents ?? []).map(({ id, range, name: label, description, flags }): Backlash => {
    const terms = (flags as { [SYSTEM]?: { ability?: Partial<Ability> } })[SYSTEM]?.ability;
    const slug = `backlash-${id ?? ""}`;
    return {
      upTo: Number(range[1]),
      ability: { ...terms, id: slug, slug, name: label || name, text: plainText(description), moment: "action" },
    };
  });
  return rows.toSorted((a, b) => a.upTo - b.upTo);
}

/** Options: `spell`, `enhancements`. */
export function defineCast(): void {
  defineRule<CastOrder>("cast", {
    retargets: true,
    async plan({ actors, targets, options }) {
      const caster = only(actors);
      const model = modelOf(caster);
      const { spell, parent, prose } = findSpell(model, readText(options, "spell") ?? "");
      const { ability, discipline, tn } = spell;
      const backlash = tn > maxTn(model.fighter, discipline, house()) ? await backlashFor(discipline) : undefined;
      const enhancements = readEnhancements(options);
      const foes = foesInRange(caster, reachOf(spell, enhance(ability, enhancements)));
      const inRange = foes.length > 0 ? foes.map(({ actor }) => uuidOf(actor)) : undefined;
      return {
        title: parent.name,
        item: parent.id,
        img: parent.img ?? undefined,
        prose: model.statsHidden ? "" : plainText(prose),
        wantsTarget: targets.length === 0 && ability.target !== "self",
        bystanders: [...watchersOf(caster), ...foes],
        melee: [caster, ...targets, ...foes].map((other): [Subject, Subject] => [caster, other]),
        abilities: [ability],
        order: { ...readRollOptions(options), spell, enhancements, backlash, inRange },
      };
    },
    play: (ctx, { actors, targets }, order) => cast(ctx, only(actors), targets, order),
  });
}
