// Describes each kind of action to the roll dialog.
import type { Card } from "../../table/cards/model.ts";
import { ask } from "../../table/dialog/ask.ts";
import type { ActionPreview, Remarks, RollForm } from "../../table/dialog/form.ts";
import { previewForced } from "../../table/dialog/preview.ts";
import { type Fields, readFields, readText } from "../../table/engine/input.ts";
import type { Text } from "../../table/engine/text.ts";
import { localize } from "../../table/i18n.ts";
import { nameOf, type Subject, subjectsIn } from "../../table/subjects.ts";
import { type Reach, spreadsFromUser } from "../actions/areas.ts";
import { modelOf } from "../actions/enlist.ts";
import { type ActionKind, INTENTS } from "../actions/intents.ts";
import { findAction, findSkill, findSpell, findWeapon } from "../actions/lookup.ts";
import { only, type Scene } from "../actions/rule.ts";
import { house } from "../house.ts";
import { definitionsReady } from "../models/definitions.ts";
import { oddsRows } from "../odds/rows.ts";
import type { CastOrder } from "../rules/magic/cast.ts";
import type { Fighter } from "../rules/fighter.ts";
import { countEnhancements, maxDice, maxTn, spellAp } from "../rules/magic/spells.ts";
import { characteristicLabel, isCharacteristic } from "../rules/terms.ts";
import type { TestOrder } from "../rules/checks/test-action.ts";
import { actControls, attackControls, castControls, groupControls, testControls } from "./controls.ts";
import { priceOf } from "./price.ts";

type Particulars = Pick<RollForm, "title" | "controls"> & Partial<RollForm>;
/** `options` are those of the intent, in which the skill, weapon, spell or action has been looked up. */
type Describe = (actor: Subject, options: Fields, given: Fields) => Particulars;

/** An area that spreads from its user takes no notice of what the user has targeted. */
function areaOf({ token }: Subject, reach: Reach, given: Fields): Partial<RollForm> {
  if (spreadsFromUser(reach)) return token ? { given: { targets: [], ...given } } : {};
  return { gathers: Boolean(reach.area) && (reach.target ?? "self") !== "self" };
}

/** A boost goes by its ability's id, and a modifier's id begins with it. */
function textOf(actor: Subject, id: string): string | undefined {
  const { granted, weapons } = modelOf(actor);
  const abilities = [...granted.map(({ ability }) => ability), ...weapons.flatMap(({ extras = [] }) => extras)];
  return abilities.find((ability) => `${id}.`.startsWith(`${ability.id}.`))?.text;
}

function castRemarks(preview: ActionPreview): Remarks {
  const caster = only(preview.action.participants) as Fighter;
  const { spell, enhancements } = (preview.action.input as Scene<CastOrder>).order;
  const { discipline, tn } = spell;
  const outside = { key: "IRONTITHE.Dialog.CostOutside", slots: { ap: spellAp(caster, spell, house(), enhancements) } };
  const limit = { used: countEnhancements(enhancements), most: maxDice(caster, discipline, house()) };
  const most = maxTn(caster, discipline, house());
  const table = discipline === "devotion" ? "IRONTITHE.Roll.wrath" : "IRONTITHE.Roll.miscast";
  const warnings: Text[] = tn > most ? [{ key: "IRONTITHE.Dialog.Overreach", slots: { tn, most, table } }] : [];
  const price = caster.fighting ? priceOf(preview) : [outside];
  return { costs: [...price, { key: "IRONTITHE.Dialog.MaxDice", slots: limit }], warnings };
}

const DESCRIBE: Record<ActionKind, Describe> = {
  test(actor, options) {
    const what = readText(options, "what") ?? "";
    const skill = isCharacteristic(what) ? undefined : findSkill([modelOf(actor)], what);
    return {
      title: skill?.parent.name ?? (isCharacteristic(what) ? characteristicLabel(what) : what),
      controls: testControls(skill),
      odds: (preview) => oddsRows("test", preview, (preview.action.input as Scene<TestOrder>).order.dv !== undefined),
    };
  },

  attack(actor, options, given) {
    const weapon = findWeapon(modelOf(actor), readText(options, "weapon") ?? "");
    const { name, ability, area, range } = weapon;
    return {
      title: name,
      controls: attackControls(modelOf(actor), weapon),
      ...areaOf(actor, ability ?? { target: "chosen", area, range }, given),
      odds: (preview) => oddsRows("attack", preview, false),
    };
  },

  groupAttack(_actor, _options, given) {
    const attackers = subjectsIn(given, "actors");
    const weaponsIn = (fields: Fields) => attackers.map((_, place) => readFields(fields, "weapons")[place] ?? "");
    return {
      title: "IRONTITHE.Roll.groupAttack",
      controls: groupControls(attackers),
      intent: (fields) => INTENTS.groupAttack({ ...fields, weapons: weaponsIn(fields) }),
    };
  },

  cast(actor, options, given) {
    const { spell, parent } = findSpell(modelOf(actor), readText(options, "spell") ?? "");
    const { damage, healing } = spell.ability;
    return {
      title: parent.name,
      controls: castControls(spell),
      ...areaOf(actor, spell.ability, given),
      remarks: castRemarks,
      odds: (preview) => oddsRows("cast", preview, true, healing && !damage ? "healing" : "damage"),
    };
  },

  act(actor, options, given) {
    const model = modelOf(actor);
    const { ability } = findAction(model, readText(options, "action") ?? "");
    return {
      title: ability.name,
      controls: actControls(model, ability),
      plain: true,
      ...areaOf(actor, ability, given),
    };
  },
};

/** `quick` holds the fields of a click that skips the dialog. */
export async function askAbout(kind: ActionKind, given: Fields, quick?: Fields): Promise<Card | undefined> {
  await definitionsReady();
  const actor = only(subjectsIn(given, kind === "groupAttack" ? "actors" : "actor"));
  const { title, ...particulars } = DESCRIBE[kind](actor, INTENTS[kind](given).options, given);
  const form: RollForm = {
    title: kind === "groupAttack" ? title : localize("IRONTITHE.Dialog.Title", { name: nameOf(actor), title }),
    given,
    intent: INTENTS[kind],
    previewForced,
    explain: (id) => textOf(actor, id),
    remarks: (preview) => ({ costs: priceOf(preview), warnings: [] }),
    ...particulars,
  };
  return ask(form, quick);
}
