// Pinning, throwing, disarming and breaking free.
import { type Fields, normaliseName, readChoice, readFlag } from "../../../table/engine/input.ts";
import { type ActionDefinition, defineAction } from "../../../table/rulesets/action.ts";
import { requireItem } from "../../../table/rulesets/items.ts";
import { othersNear } from "../../../table/rulesets/participants.ts";
import { pooledModelOf } from "../../../table/rulesets/pooled-model.ts";
import { actorAt, type Subject, uuidOf } from "../../../table/subjects.ts";
import { iconPath } from "../../../table/system.ts";
import { ICONS } from "../icons.ts";
import { disarm, escape, hurl, pin, type GrappleOptions } from "../rules/grapple.ts";
import { type Hero, skillLabel, type TimedEffect, type TossOptions, UNARMED, type Weapon } from "../rules/hero.ts";
import { toDisarm, toEscape, toPin, toThrow } from "../rules/requirements.ts";
import { ATTACK_SKILLS, PIN } from "../rules/table.ts";
import { ownedAs, traitsOf, weaponFrom } from "../traits.ts";
import { control, faceOf, oddsOf, painControls, readNamed, readToss } from "./options.ts";

const effectsOn = ({ actor }: Subject): TimedEffect[] => pooledModelOf(actor)?.state().effects ?? [];
const pinnerOf = (subject: Subject) => effectsOn(subject).find(({ id }) => id === PIN)?.by;

/** Those who go free if one of these falls. */
export const heldBy = (pinners: readonly Subject[]): Subject[] =>
  pinners.flatMap((pinner) => othersNear(pinner).filter((other) => pinnerOf(other) === uuidOf(pinner.actor)));

/** With only a `skill`, it is something picked up that has no values of its own. */
export function armOf(subject: Subject, options: Fields): { weapon: Weapon; img: string } {
  const [wanted = UNARMED.id, skill = UNARMED.skill] = [
    readNamed(options, "weapon"),
    readChoice(options, "skill", ATTACK_SKILLS),
  ];
  const img = iconPath(ICONS.unarmed);
  if (normaliseName(wanted) === UNARMED.id)
    return { img, weapon: skill === UNARMED.skill ? UNARMED : { ...UNARMED, skill, name: skillLabel(skill) } };
  const seized = effectsOn(subject).find(
    ({ weapon }) => weapon && (weapon.id === wanted || normaliseName(weapon.name) === normaliseName(wanted)),
  )?.weapon;
  if (seized) return { weapon: seized, img: iconPath(ICONS.disarm) };
  const item = requireItem(subject.actor, "twoKingdomsWeapon", wanted);
  return { weapon: weaponFrom(ownedAs<"twoKingdomsWeapon">(item)), img: item.img ?? img };
}

function tripControls({ actor }: Subject) {
  const weapons = [UNARMED, ...traitsOf(actor).weapons.filter(({ skill }) => skill === "melee")];
  return weapons.length > 1
    ? [control("weapon", "choice", { choices: weapons.map(({ id, name }) => ({ id, label: name })) })]
    : [];
}

export const GRAPPLING: Record<string, ActionDefinition<Hero>> = {
  pin: defineAction<Hero, TossOptions>({
    plan: ({ targets, options }) => ({ ...faceOf("pin", targets), input: readToss(options) }),
    requires: ({ actor, targets }, input) => toPin(actor, targets, input),
    play: (run, { actor, targets, ...scene }, input) => pin({ run, ...scene }, actor, targets, input),
    controls: painControls,
    odds: oddsOf("success"),
  }),
  throw: defineAction<Hero, GrappleOptions>({
    plan: ({ actor, targets, options }) => ({
      ...faceOf("throw", targets),
      input: { ...readToss(options), weapon: armOf(actor, options).weapon },
    }),
    requires: ({ actor, targets }, input) => toThrow(actor, targets, input),
    play: (run, { actor, targets, ...scene }, input) => hurl({ run, ...scene }, actor, targets, input),
    controls: (actor) => [...tripControls(actor), ...painControls(actor)],
    odds: oddsOf("success"),
  }),
  disarm: defineAction<Hero, GrappleOptions>({
    plan: ({ targets, options }) => ({
      ...faceOf("disarm", targets),
      input: { ...readToss(options), take: readFlag(options, "take") },
    }),
    requires: ({ actor, targets }, input) => toDisarm(actor, targets, input),
    play: (run, { actor, targets, ...scene }, input) => disarm({ run, ...scene }, actor, targets, input),
    controls: (actor) => [control("take", "flag", { wide: true }), ...painControls(actor)],
    odds: oddsOf("success"),
  }),
  escape: defineAction<Hero, TossOptions>({
    untargeted: true,
    plan({ actor, options }) {
      const pinner = actorAt(pinnerOf(actor) ?? "");
      // The card must call the pinner what their token does.
      const token = othersNear(actor).find((other) => other.actor === pinner)?.token;
      return {
        ...faceOf("escape"),
        bystanders: pinner ? [{ actor: pinner, token: token ?? pinner.token }] : [],
        input: readToss(options),
      };
    },
    requires: ({ actor }, input) => toEscape(actor, input),
    play: (run, { actor, ...scene }, input) => escape({ run, ...scene }, actor, input),
    controls: painControls,
    odds: oddsOf("success"),
  }),
};
