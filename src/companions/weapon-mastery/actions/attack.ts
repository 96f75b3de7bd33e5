// The attacks as the table offers them: their macro fields, their dialog and their card's face.
import type { Control } from "../../../table/dialog/form.ts";
import { type Fields, readChoice, readFlag, readInteger, readTexts } from "../../../table/engine/input.ts";
import { recordOf } from "../../../table/engine/lists.ts";
import { localize } from "../../../table/i18n.ts";
import { systemOf } from "../../../table/narrow.ts";
import { type ActionDefinition, defineAction } from "../../../table/rulesets/action.ts";
import { attackOdds, oddsRows } from "../../../table/rulesets/odds.ts";
import { othersNear } from "../../../table/rulesets/participants.ts";
import type { Subject } from "../../../table/subjects.ts";
import { feetApart } from "../../../table/map/bodies.ts";
import { fighterOf, modelOf } from "../fighters.ts";
import { FighterModel } from "../models.ts";
import { attack, type AttackKind, type AttackChoices, isWhirl, toAttack } from "../rules/attacks.ts";
import { type Fighter, labelOf } from "../rules/fighter.ts";
import { isPeaking, knows, hasCounter, trainedRank } from "../rules/form.ts";
import { isOf } from "../rules/maximum.ts";
import { RIDERS } from "../rules/riders.ts";
import { isRoundOver, VORTEX_FEET } from "../rules/rounds.ts";
import { BASIC } from "../rules/terms.ts";
import { control } from "./named.ts";

const FLAGS = ["surge", "secondary", "burning", "braced", "thrown", "rear", "unblocked", "moved"] as const;

const ODDS = attackOdds("hp", /:(primary|secondary|burningStrike)$/);

const anyHas = (id: string) => (targets: readonly Subject[]) =>
  targets.some(({ actor }) =>
    systemOf(actor, FighterModel)
      ?.state()
      .effects.some((one) => one.id === id),
  );

function controlsOf(who: Fighter, kind: AttackKind): Control[] {
  const flag = (name: string, shown: boolean, more?: Partial<Control>) =>
    shown ? [control(name, "flag", { wide: true, ...more })] : [];
  const owesFee = !isPeaking(who) || (isRoundOver(who) && kind !== "chop");
  const use = who.style?.weapon.use;
  const hasMoved = (who.stride ?? 0) >= VORTEX_FEET || (who.fighting && hasCounter(who, "round:moved"));
  const choices = ["hit", "tier"].map((id) => ({ id, label: `IRONTITHE.WeaponMastery.Control.Feint.${id}` }));
  return [
    ...flag("surge", trainedRank(who) > BASIC && owesFee && kind !== "whirlwind"),
    ...flag("burning", isOf(who.style, "hard") && kind !== "hobblingStrike"),
    ...flag("braced", knows(who, "brace") && kind !== "hobblingStrike"),
    ...flag("thrown", kind === "attack" && (use === "thrown" || (use === "melee" && knows(who, "throw")))),
    ...flag("moved", Boolean(who.style?.specials.vortex) && !hasMoved, { initial: who.stride === undefined }),
    ...flag("rear", true),
    ...flag("unblocked", kind === "attack" && (use !== "melee" || knows(who, "throw")), { applies: anyHas("covered") }),
    control("feint", "choice", { choices, applies: anyHas("feint") }),
    ...(kind === "hobblingStrike" ? [] : [control("damageBonus", "number")]),
  ];
}

function readChoices(kind: AttackKind, options: Fields): AttackChoices {
  return {
    ...recordOf(FLAGS, (name) => readFlag(options, name)),
    ...(options.what === "secondary" && { secondary: true }),
    kind,
    bonus: readInteger(options, "bonus"),
    damageBonus: readInteger(options, "damageBonus"),
    feint: readChoice(options, "feint", ["hit", "tier"]),
    specials: readTexts(options, "specials")?.flatMap((specials) => readChoice({ specials }, "specials", RIDERS) ?? []),
  };
}

export const attackAction = (kind: AttackKind): ActionDefinition<Fighter> =>
  defineAction<Fighter, AttackChoices>({
    plan({ actor, targets: [first, second], options }) {
      const item = modelOf(actor.actor).wielded;
      const input = { ...readChoices(kind, options), gap: feetApart(first?.token ?? null, second?.token ?? null) };
      const weapon = item && (item.weapon.name || item.parent.name);
      const gathers = isWhirl(kind) && !first;
      const beside = (other: Subject) => (feetApart(actor.token, other.token) ?? Infinity) <= 5;
      return {
        input,
        title: kind === "attack" && weapon ? weapon : localize(labelOf(kind)),
        item: item?.parent.id,
        img: item?.parent.img ?? undefined,
        wantsTarget: !first && !gathers,
        bystanders: gathers ? othersNear(actor).filter(beside) : [],
      };
    },
    requires: toAttack,
    play: attack,
    controls: ({ actor }) => controlsOf(fighterOf(actor), kind),
    *odds(preview) {
      // A second target is not struck as the first is.
      return preview.action.targets.length === 1 || isWhirl(kind) ? yield* oddsRows(preview, ODDS) : [];
    },
  });
