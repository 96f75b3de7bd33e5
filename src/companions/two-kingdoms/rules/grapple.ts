// What Hand to Hand can do in place of damage.
import { addEffect, dropEffect, setCounter } from "../../../table/engine/changes.ts";
import { effectOf } from "../../../table/engine/state.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { note } from "../../../table/engine/run.ts";
import { againstEach, noteGap } from "./attack.ts";
import { STRUGGLED } from "./breath.ts";
import { type Defence, defencesOf, defend } from "./defence.ts";
import { type Context, type Hero, isDown, lostId, type TossOptions, UNARMED, type Weapon, weaponsOf } from "./hero.ts";
import { afflict } from "./injury.ts";
import { PIN, totalOf } from "./table.ts";
import { BEATEN_OR_NOT, tossSkill } from "./toss.ts";

const WRESTLE: Defence[] = [{ skill: "handToHand" }];

/** With a Melee `weapon` a throw is a trip. One who disarms may `take` the weapon. */
export type GrappleOptions = TossOptions & { weapon?: Weapon; take?: boolean };

interface Hold {
  weapon?: Weapon;
  defences?(target: Hero): Defence[];
  win(target: Hero): void;
}

function grapple(ctx: Context, actor: Hero, targets: readonly Hero[], options: TossOptions, hold: Hold): boolean {
  const { name, skill, finesse } = hold.weapon ?? UNARMED;
  const successes = tossSkill(ctx, actor, skill, options, (pool) => pool.add(name, finesse));
  return againstEach(ctx, targets, (target) => {
    noteGap(ctx, target);
    const opposed = defend(ctx, target, hold.defences?.(target) ?? WRESTLE);
    const won = reportVerdict(ctx.run, target, successes > opposed, { labels: BEATEN_OR_NOT });
    if (won) hold.win(target);
    return won;
  });
}

export function pin(ctx: Context, actor: Hero, targets: readonly Hero[], options: TossOptions = {}): boolean {
  return grapple(ctx, actor, targets, options, {
    win(target) {
      const hold = totalOf(actor, "handToHand");
      addEffect(ctx.run, target, {
        id: PIN,
        label: "IRONTITHE.TwoKingdoms.Effect.pin",
        note: actor.name,
        by: actor.uuid,
        hold,
      });
      note(ctx.run, target, "IRONTITHE.TwoKingdoms.Note.pinned");
    },
  });
}

export function hurl(ctx: Context, actor: Hero, targets: readonly Hero[], options: GrappleOptions = {}): boolean {
  const { weapon = UNARMED } = options;
  return grapple(ctx, actor, targets, options, {
    weapon,
    defences: (target) => defencesOf(target, false),
    win: (target) => afflict(ctx, target, "prone"),
  });
}

function pickWeapon({ run }: Context, by: Hero, weapons: Weapon[]): Weapon | undefined {
  if (weapons.length < 2) return weapons[0];
  const options = weapons.map(({ id, name }) => ({ id, label: name, primary: true }));
  const [, picked] = run.choose([{ name: "weapon", by, text: { key: "IRONTITHE.TwoKingdoms.Offer.weapon" }, options }]);
  return weapons.find(({ id }) => id === picked);
}

function strip({ run }: Context, actor: Hero, target: Hero, weapon: Weapon, take?: boolean): void {
  if (effectOf(target, weapon.id)) dropEffect(run, target, weapon.id);
  else addEffect(run, target, { id: lostId(weapon), label: "IRONTITHE.TwoKingdoms.Effect.lost", note: weapon.name });
  note(run, target, `IRONTITHE.TwoKingdoms.Note.${take ? "seized" : "dropped"}`, { what: weapon.name });
  if (!take) return;
  // Tokens of one actor share their items' ids, so a seized weapon is also named for its owner.
  const [, owner, own] = /^seized:(.*):([^:]*)$/.exec(weapon.id) ?? [];
  const id = owner ? weapon.id : `seized:${target.uuid}:${weapon.id}`;
  if (own && owner === actor.uuid) dropEffect(run, actor, lostId({ id: own }));
  else
    addEffect(run, actor, {
      id,
      label: "IRONTITHE.TwoKingdoms.Effect.seized",
      note: weapon.name,
      weapon: { ...weapon, id },
    });
}

export function disarm(ctx: Context, actor: Hero, targets: readonly Hero[], options: GrappleOptions = {}): boolean {
  return grapple(ctx, actor, targets, options, {
    win(target) {
      const weapon = pickWeapon(ctx, actor, weaponsOf(target));
      if (weapon) strip(ctx, actor, target, weapon, options.take);
    },
  });
}

/** A pinner who is gone or down holds nobody. */
export function escape(ctx: Context, actor: Hero, options: TossOptions = {}): boolean {
  if (actor.fighting) setCounter(ctx.run, actor, STRUGGLED, 1, "cost");
  const held = effectOf(actor, PIN);
  const pinner = ctx.participants.find(({ uuid }) => uuid === held?.by);
  if (pinner && !isDown(pinner)) {
    const margin = tossSkill(ctx, actor, "handToHand", options) - defend(ctx, pinner, WRESTLE);
    if (!reportVerdict(ctx.run, pinner, margin > 0, { labels: BEATEN_OR_NOT })) return false;
  }
  dropEffect(ctx.run, actor, PIN);
  note(ctx.run, actor, "IRONTITHE.TwoKingdoms.Note.free");
  return true;
}
