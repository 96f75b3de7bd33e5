// Using an ability, a consumable or a basic action.
import type { Control } from "../../table/dialog/form.ts";
import { type Fields, readFields, readInteger, readText, reject } from "../../table/engine/input.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import type { Subject } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { house } from "../house.ts";
import type { FighterModel } from "../models/fighter-model.ts";
import { SpellModel } from "../models/items/spell.ts";
import type { HeldAbility } from "../rules/abilities/ability.ts";
import { isTagged } from "../rules/abilities/nature.ts";
import { actRequirements, playAct } from "../rules/abilities/perform.ts";
import type { ActOptions } from "../rules/abilities/use.ts";
import { valueOf } from "../rules/character/stats.ts";
import { unloadedCounter } from "../rules/combat/weapons.ts";
import { counterOf } from "../rules/fighter.ts";
import { futileUse } from "../rules/futility.ts";
import { spellOn } from "../rules/magic/scrolls.ts";
import { questionsFor } from "../rules/procedures/questions.ts";
import { backlashOf, watchersOf } from "./cast.ts";
import { areaOf, blankChoice, dialogLabel, DV_CONTROL, namedChoice, weaponChoice } from "./controls.ts";
import { facing, fighterAction, ruleOf } from "./definition.ts";
import { modelOf } from "./enlist.ts";
import { nameIn, passedOn, readRollOptions, targetsIn } from "./fields.ts";
import { discreetName, findAction, findHeld, findWeapon } from "./lookup.ts";
import { trapBeside } from "./traps.ts";
import { isWhispered, senseOptions } from "./senses.ts";
import { mapOptions, siteIn } from "./sites.ts";
import { craftOptions, piecesFor } from "./workshop.ts";

interface ActInput {
  ability: HeldAbility;
  options: ActOptions;
}

const LONGEST_ANSWER = 300;

function readAnswers(options: Fields): ActOptions["answers"] {
  const answers = Object.entries(readFields(options, "answers")).map(([key, value]): [string, string | number] => {
    const fits = Number.isInteger(value) || (typeof value === "string" && value.length <= LONGEST_ANSWER);
    return fits ? [key, value as string | number] : reject(key, value, "answer");
  });
  return Object.fromEntries(answers);
}

/** Looks up what Hold and Reload name. Reload takes the first empty weapon unless told which. */
function completed(model: FighterModel, { procedure }: HeldAbility, answers: ActOptions["answers"] = {}) {
  if (procedure === "hold" && answers.action) return { ...answers, action: findHeld(model, String(answers.action)) };
  if (procedure !== "reload") return answers;
  const weapon = answers.weapon
    ? findWeapon(model, String(answers.weapon))
    : model.weapons.find((one) => counterOf(model.fighter, unloadedCounter(one)) > 0);
  return weapon ? { weapon: weapon.id, ap: weapon.ap } : {};
}

function procedureChoice(model: FighterModel, ability: HeldAbility): Control[] {
  const [{ weapons, fighter }, { procedure }] = [model, ability];
  const pieces = piecesFor(model, ability)?.map(({ id, name }) => ({ id, label: name })) ?? [];
  if (pieces.length > 0)
    return [{ name: "answers.piece", label: "IRONTITHE.Camp.Piece", kind: "choice", wide: true, choices: pieces }];
  if (procedure === "hold") {
    const names = [...weapons, ...model.owned(SpellModel).map(({ spell }) => spell.ability)].map(({ name }) => name);
    const choices = [...[...new Set(names)].map(namedChoice), blankChoice("AnyAction")];
    return [{ name: "answers.action", label: dialogLabel("Held"), kind: "choice", wide: true, choices }];
  }
  const unloaded = procedure === "reload" ? weapons.filter((one) => counterOf(fighter, unloadedCounter(one)) > 0) : [];
  if (unloaded.length === 0) return [];
  return [
    { name: "answers.weapon", label: dialogLabel("Weapon"), kind: "choice", choices: unloaded.map(weaponChoice) },
  ];
}

function actControls(model: FighterModel, ability: HeldAbility): Control[] {
  const { fighter } = model;
  const { test, tn, points } = ability;
  const dv = { ...DV_CONTROL, placeholder: tn ? valueOf(tn, fighter, house(), points) : house().defaultTn };
  return [
    ...(test === "dv" ? [dv] : []),
    ...procedureChoice(model, ability),
    ...questionsFor(ability, fighter).map(({ key, ...question }) => ({ ...question, name: `answers.${key}` })),
  ];
}

const usableIn = (actor: Subject, options: Fields) => findAction(modelOf(actor), readText(options, "action") ?? "");

export const ACT = fighterAction<ActInput>({
  namedBy: "action",
  inMacro: discreetName,
  plain: true,
  read(fields, actors) {
    const actor = firstActor(actors);
    const { ability } = findAction(modelOf(actor), nameIn(fields, "action", actor));
    const targets = (ability.target ?? "self") === "self" ? [] : targetsIn(fields, actor, ability);
    return {
      targets,
      whispered: isWhispered(ability),
      options: {
        ...passedOn(fields, actors, ["dv", "answers"]),
        ...siteIn(fields, actor, ability),
        action: ability.id,
      },
    };
  },
  async plan({ actor, targets, options }) {
    const model = modelOf(actor);
    const { ability, item } = usableIn(actor, options);
    const answers = completed(model, ability, readAnswers(options));
    const scroll = isTagged(ability, "scroll") ? spellOn(ability) : undefined;
    const trap = ability.procedure === "disarm-trap" ? await trapBeside(actor) : undefined;
    return {
      title: ability.name,
      item: item?.id,
      img: ability.img ?? iconPath("d10"),
      // A creature's text gives its numbers away.
      prose: model.statsHidden && item && !ability.narrative ? "" : ability.text,
      bystanders: scroll && watchersOf(actor),
      melee: facing(actor, targets),
      abilities: [ability, ...(trap?.abilities ?? [])],
      input: {
        ability,
        options: {
          ...readRollOptions(options),
          ...(await mapOptions(actor, options, ability)),
          ...senseOptions(actor, ability),
          dv: readInteger(options, "dv"),
          answers,
          ...(await craftOptions(model, ability, answers)),
          ...(scroll && { backlash: await backlashOf(model.fighter, scroll) }),
          trap,
        },
      },
    };
  },
  ...ruleOf<ActInput>(
    (ctx, user, targets, { ability, options }) => actRequirements(ctx, user, targets, ability, options),
    (ctx, user, targets, { ability, options }) => playAct(ctx, user, targets, ability, options),
  ),
  futile: ({ actor, targets }, { ability }) => futileUse(actor, targets, ability),
  controls: (actor, options) => actControls(modelOf(actor), usableIn(actor, options).ability),
  dialog(actor, options, given) {
    const { ability } = usableIn(actor, options);
    const whispered = isWhispered(ability) && { given: { ...given, visibility: "private" } };
    return { title: ability.name, ...whispered, ...areaOf(actor, ability, given) };
  },
});
