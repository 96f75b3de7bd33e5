// Attacks and grappling.
import { type GameAction, gameAction } from "../../../table/rulesets/rules.ts";
import { requireItem } from "../../../table/rulesets/items.ts";
import { companionModelOf } from "../../../table/rulesets/model.ts";
import { othersNear } from "../../../table/rulesets/participants.ts";
import { type Fields, fold, readChoice, readFlag } from "../../../table/engine/input.ts";
import { localizeLabel } from "../../../table/i18n.ts";
import { actorAt, type Subject, uuidOf } from "../../../table/subjects.ts";
import { iconPath } from "../../../table/system.ts";
import { attack, type AttackOptions } from "../rules/attack.ts";
import { disarm, escape, hurl, pin } from "../rules/grapple.ts";
import { type Hero, type TimedEffect, skillLabel, type TossOptions, UNARMED, type Weapon } from "../rules/hero.ts";
import { ATTACK_SKILLS, PIN } from "../rules/table.ts";
import { ownedAs, traitsOf, weaponFrom } from "../traits.ts";
import { oddsOf } from "./odds.ts";
import { actionLabel, control, painControls, readNamed, readToss } from "./options.ts";

export const ICONS = {
  unarmed: "high-punch",
  pin: "grab",
  throw: "falling",
  disarm: "drop-weapon",
  escape: "breaking-chain",
};

const effectsOn = ({ actor }: Subject): TimedEffect[] => companionModelOf(actor)?.state().effects ?? [];
const pinnerOf = (subject: Subject) => effectsOn(subject).find(({ id }) => id === PIN)?.by;

/** Those who go free if one of these falls. */
export const heldBy = (pinners: readonly Subject[]): Subject[] =>
  pinners.flatMap((pinner) => othersNear(pinner).filter((other) => pinnerOf(other) === uuidOf(pinner.actor)));

/** With only a `skill`, it is something picked up that has no values of its own. */
function armOf(subject: Subject, options: Fields): { weapon: Weapon; img: string } {
  const [wanted = UNARMED.id, skill = UNARMED.skill] = [
    readNamed(options, "weapon"),
    readChoice(options, "skill", ATTACK_SKILLS),
  ];
  const img = iconPath(ICONS.unarmed);
  if (fold(wanted) === UNARMED.id)
    return { img, weapon: skill === UNARMED.skill ? UNARMED : { ...UNARMED, skill, name: skillLabel(skill) } };
  const seized = effectsOn(subject).find(
    ({ weapon }) => weapon && (weapon.id === wanted || fold(weapon.name) === fold(wanted)),
  )?.weapon;
  if (seized) return { weapon: seized, img: iconPath(ICONS.disarm) };
  const item = requireItem(subject.actor, "twoKingdomsWeapon", wanted);
  return { weapon: weaponFrom(ownedAs<"twoKingdomsWeapon">(item)), img: item.img ?? img };
}

const faceOf = (name: keyof typeof ICONS, targets?: readonly Subject[]) => ({
  title: actionLabel(name),
  img: iconPath(ICONS[name]),
  wantsTarget: targets?.length === 0,
});

function tripControls({ actor }: Subject) {
  const weapons = [UNARMED, ...traitsOf(actor).weapons.filter(({ skill }) => skill === "melee")];
  return weapons.length > 1
    ? [control("weapon", "choice", { choices: weapons.map(({ id, name }) => ({ id, label: name })) })]
    : [];
}

export const FIGHTING: Record<string, GameAction<Hero>> = {
  attack: gameAction<Hero, AttackOptions & { weapon: Weapon }>({
    plan({ actor, targets, options }) {
      const { weapon, img } = armOf(actor, options);
      return {
        title: localizeLabel(weapon.name),
        img,
        item: weapon.id,
        wantsTarget: targets.length === 0,
        bystanders: heldBy(targets),
        order: { ...readToss(options), weapon },
      };
    },
    play: (run, { actor, targets, ...scene }, order) => attack({ run, ...scene }, actor, targets, order.weapon, order),
    controls: (actor) => [control("extraDamage", "number"), ...painControls(actor)],
    odds: oddsOf("hit"),
  }),
  pin: gameAction<Hero, TossOptions>({
    plan: ({ targets, options }) => ({ ...faceOf("pin", targets), order: readToss(options) }),
    play: (run, { actor, targets, ...scene }, order) => pin({ run, ...scene }, actor, targets, order),
    controls: painControls,
    odds: oddsOf("success"),
  }),
  throw: gameAction<Hero, TossOptions & { weapon: Weapon }>({
    plan: ({ actor, targets, options }) => ({
      ...faceOf("throw", targets),
      order: { ...readToss(options), weapon: armOf(actor, options).weapon },
    }),
    play: (run, { actor, targets, ...scene }, order) => hurl({ run, ...scene }, actor, targets, order),
    controls: (actor) => [...tripControls(actor), ...painControls(actor)],
    odds: oddsOf("success"),
  }),
  disarm: gameAction<Hero, TossOptions & { take?: boolean }>({
    plan: ({ targets, options }) => ({
      ...faceOf("disarm", targets),
      order: { ...readToss(options), take: readFlag(options, "take") },
    }),
    play: (run, { actor, targets, ...scene }, order) => disarm({ run, ...scene }, actor, targets, order),
    controls: (actor) => [control("take", "flag", { wide: true }), ...painControls(actor)],
    odds: oddsOf("success"),
  }),
  escape: gameAction<Hero, TossOptions>({
    untargeted: true,
    plan({ actor, options }) {
      const pinner = actorAt(pinnerOf(actor) ?? "");
      // The card must call the pinner what their token does.
      const token = othersNear(actor).find((other) => other.actor === pinner)?.token;
      return {
        ...faceOf("escape"),
        bystanders: pinner ? [{ actor: pinner, token: token ?? pinner.token }] : [],
        order: readToss(options),
      };
    },
    play: (run, { actor, ...scene }, order) => escape({ run, ...scene }, actor, order),
    controls: painControls,
    odds: oddsOf("success"),
  }),
};
