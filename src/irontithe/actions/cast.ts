// Casting a spell.
import type { ActionPreview, Control, Remarks } from "../../table/dialog/form.ts";
import { canReach } from "../../table/engine/geometry/sight.ts";
import { type Fields, readChoice, readFields, readInteger, readText } from "../../table/engine/input.ts";
import type { Text } from "../../table/engine/text.ts";
import { plainText } from "../../table/html.ts";
import { localize } from "../../table/i18n.ts";
import { bodyOf } from "../../table/map/bodies.ts";
import { mapOf } from "../../table/map/read-map.ts";
import { ownPack } from "../../table/packs.ts";
import { scriptOf } from "../../table/rulesets/action.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import { type Subject, uuidOf } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { house } from "../house.ts";
import { fighterModelOf } from "../models/fighter-model.ts";
import { memberships } from "../models/membership.ts";
import { fighterOddsRows } from "../odds/rows.ts";
import type { Ability } from "../rules/abilities/ability.ts";
import { hasInterrupt } from "../rules/abilities/interrupts.ts";
import { MELEE_REACH } from "../rules/combat/weapons.ts";
import type { Fighter } from "../rules/fighter.ts";
import { futileUse } from "../rules/futility.ts";
import { type Backlash, type CastInput, castRequirements, playCast } from "../rules/magic/cast.ts";
import { isReadyToCounter } from "../rules/magic/counter-cast.ts";
import {
  countEnhancements,
  enhance,
  type Enhancements,
  maxDice,
  maxTn,
  reachOf,
  type Spell,
  spellAp,
  usefulEnhancements,
} from "../rules/magic/spells.ts";
import { type Discipline, ENHANCEMENTS } from "../rules/terms.ts";
import { gatherArea } from "./areas.ts";
import { apPriceOf, areaOf } from "./controls.ts";
import { facing, fighterAction, ruleOf } from "./definition.ts";
import { modelOf } from "./enlist.ts";
import { nameIn, passedOn, readRollOptions, targetsIn } from "./fields.ts";
import { findSpell } from "./lookup.ts";
import { isOnAnotherFloor, neighboursOf } from "./positions.ts";
import { mapOptions, siteIn } from "./sites.ts";

function readEnhancements(options: Fields): Enhancements {
  const given = readFields(options, "enhancements");
  const read = (name: string) => [
    readChoice({ enhancements: name }, "enhancements", ENHANCEMENTS),
    readInteger(given, name, 0) ?? 0,
  ];
  return Object.fromEntries(Object.keys(given).map(read)) as Enhancements;
}

/** In feet. The book gives a counter-cast no range. */
const COUNTER_RANGE = 60;

function isInSight({ token: caster }: Subject, { token }: Subject): boolean {
  if (!caster?.parent || !token) return false;
  return canReach(mapOf(caster.parent), bodyOf(token), bodyOf(caster), COUNTER_RANGE);
}

/** Those who are ready to counter-cast, and are in the caster's encounter or have the caster in sight and range. */
export function watchersOf(caster: Subject): Subject[] {
  const combatants = memberships().get(caster.actor)?.combat.combatants.contents ?? [];
  const isReady = ({ actor, token }: Subject) => {
    const fighter = fighterModelOf(actor)?.fighter;
    return fighter && isReadyToCounter(fighter) && !isOnAnotherFloor(caster.token, token);
  };
  return [
    ...combatants.flatMap(({ actor, token }) => (actor ? { actor, token } : [])).filter(isReady),
    ...neighboursOf(caster.token).filter((other) => isReady(other) && isInSight(caster, other)),
  ];
}

/** The foes in sight onto whom a spell could be redirected. Without a map that is all of those in the encounter. */
function foesInRange(caster: Subject, { range = 0 }: Ability): Subject[] {
  if (!hasInterrupt(modelOf(caster).fighter, "castLanded")) return [];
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
  const shipped = (await ownPack("tables")?.getDocument(id)) as RollTable.Implementation | undefined;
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

/** Only a cast above Max TN can bring a backlash. */
export const backlashOf = async (caster: Fighter, { discipline, tn }: Spell): Promise<Backlash[] | undefined> =>
  tn > maxTn(caster, discipline, house()) ? backlashFor(discipline) : undefined;

const castControls = (spell: Spell): Control[] =>
  usefulEnhancements(spell).map((name) => ({
    name: `enhancements.${name}`,
    label: `IRONTITHE.Enhancement.${name}.name`,
    hint: `IRONTITHE.Enhancement.${name}.hint`,
    kind: "stepper",
    initial: 0,
    min: 0,
    max: 99,
  }));

function castRemarks(preview: ActionPreview): Remarks {
  const caster = firstActor(preview.action.participants) as Fighter;
  const { spell, enhancements } = scriptOf<CastInput>(preview.action).input;
  const { discipline, tn } = spell;
  const outside = { key: "IRONTITHE.Dialog.CostOutside", slots: { ap: spellAp(caster, spell, house(), enhancements) } };
  const limit = { used: countEnhancements(enhancements), most: maxDice(caster, discipline, house()) };
  const most = maxTn(caster, discipline, house());
  const table = discipline === "devotion" ? "IRONTITHE.Roll.wrath" : "IRONTITHE.Roll.miscast";
  const warnings: Text[] = tn > most ? [{ key: "IRONTITHE.Dialog.Overreach", slots: { tn, most, table } }] : [];
  const price = caster.fighting ? apPriceOf(preview) : [outside];
  return { costs: [...price, { key: "IRONTITHE.Dialog.MaxDice", slots: limit }], warnings };
}

const spellIn = (actor: Subject, options: Fields) => findSpell(modelOf(actor), readText(options, "spell") ?? "");

export const CAST = fighterAction<CastInput>({
  namedBy: "spell",
  read(fields, actors) {
    const actor = firstActor(actors);
    const { spell, parent } = findSpell(modelOf(actor), nameIn(fields, "spell", actor));
    const reach = enhance(spell.ability, readEnhancements(fields));
    const targets = reach.target === "self" ? [] : targetsIn(fields, actor, reach);
    const enhancements = readFields(fields, "enhancements");
    return {
      targets,
      options: { ...passedOn(fields, actors), ...siteIn(fields, actor, reach), spell: parent.id, enhancements },
    };
  },
  async plan({ actor: caster, targets, options }) {
    const model = modelOf(caster);
    const { spell, parent, prose } = spellIn(caster, options);
    const { ability } = spell;
    const backlash = await backlashOf(model.fighter, spell);
    const enhancements = readEnhancements(options);
    const foes = foesInRange(caster, reachOf(spell, enhance(ability, enhancements)));
    const inRange = foes.length > 0 ? foes.map(({ actor }) => uuidOf(actor)) : undefined;
    const onMap = await mapOptions(caster, options, enhance(ability, enhancements));
    return {
      title: parent.name,
      item: parent.id,
      img: parent.img ?? undefined,
      description: model.statsHidden ? "" : prose,
      wantsTarget: targets.length === 0 && ability.target !== "self" && !(ability.zone && onMap.site),
      bystanders: [...watchersOf(caster), ...foes],
      melee: facing(caster, [...targets, ...foes]),
      abilities: [ability],
      input: { ...readRollOptions(options), ...onMap, spell, enhancements, backlash, inRange },
    };
  },
  ...ruleOf(castRequirements, playCast),
  futile: ({ actor, targets }, { spell }) => futileUse(actor, targets, spell.ability),
  controls: (actor, options) => castControls(spellIn(actor, options).spell),
  dialog(actor, options, given) {
    const { spell, parent } = spellIn(actor, options);
    return {
      title: parent.name,
      remarks: castRemarks,
      ...areaOf(actor, spell.ability, given, (fields) => enhance(spell.ability, readEnhancements(fields))),
    };
  },
  odds(preview) {
    const { damage, healing } = scriptOf<CastInput>(preview.action).input.spell.ability;
    return fighterOddsRows("cast", preview, true, healing && !damage ? "healing" : "damage");
  },
});
