// Makes each action an action of the table: its card's face, who takes part, and its dialog.
import { type Fields, readInteger } from "../../table/engine/input.ts";
import { Preview } from "../../table/engine/simulation.ts";
import { localize, localizeLabel } from "../../table/i18n.ts";
import { bodyOf, gridOf } from "../../table/map/bodies.ts";
import { type ActionDefinition, defineAction } from "../../table/rulesets/action.ts";
import { othersNear } from "../../table/rulesets/participants.ts";
import { distinct, type Subject, uuidOf } from "../../table/subjects.ts";
import { iconFor } from "./icons.ts";
import { controlsOf, readSwitches, readValues, type Thing } from "./inputs.ts";
import { oddsFor } from "./odds.ts";
import { contextOf, type Wishes } from "./rules/context.ts";
import type { ActionSpec, Inputs, Values } from "./rules/action.ts";
import { ACTION_SPECS } from "./rules/actions.ts";
import type { Fighter, Power } from "./rules/fighter.ts";
import { movesOf } from "./rules/powers.ts";
import { term } from "./rules/terms.ts";
import { entryOf, familiarsOf, fighterOf, heldRanks, modelOf } from "./traits.ts";

/** Its master, its mount and its familiars, wherever they are. */
export function bondsOf({ actor, token }: Subject): Subject[] {
  const model = modelOf(actor);
  const bound = [model.bondTo(model.master), model.bondTo(model.mount), ...familiarsOf(actor)];
  const tokenOf = (other: Actor.Implementation) =>
    token?.parent?.tokens.find((one) => one.actor === other) ?? other.token;
  return bound.flatMap((other) => (other?.type === actor.type ? { actor: other, token: tokenOf(other) } : []));
}

/** An action with no target needs only those with a Heroic Deed, a Jinx or Opportunist, and whoever has the turn. */
function bystandersOf(actor: Subject, targeted = false): Subject[] {
  const [near, bonds] = [othersNear(actor), bondsOf(actor)];
  const matters = (other: Subject) => {
    const who = fighterOf(other);
    return (
      who.active ||
      movesOf(who, ["heroic", "jinx", "opportune"]).length > 0 ||
      bonds.some((bond) => bond.actor === other.actor)
    );
  };
  return [...(targeted ? near : near.filter(matters)), ...bonds];
}

function faceOf(name: string, { actor }: Subject, subject?: Thing | string) {
  if (typeof subject !== "object")
    return {
      title: localizeLabel(subject ? term(subject) : `IRONTITHE.Enhancements.Action.${name}`),
      img: iconFor(name),
    };
  const item = actor.items.get(subject.id);
  const ranks = name === "use" && item ? heldRanks(entryOf(item)) : [];
  // A later rank's words amend the earlier ones, so each says which it is.
  const words = ranks.map(({ text }, place) =>
    place === 0 ? text : localize("IRONTITHE.Enhancements.atRank", { rank: place + 1, text }),
  );
  return {
    title: localizeLabel(subject.name),
    item: item?.id,
    img: item?.img ?? iconFor(name === "cast" ? name : subject.id),
    description: item && name !== "attack" ? (item.system as { description?: string }).description : "",
    prose: words.join(" "),
  };
}

function wishesOf(who: Fighter, options: Fields, everyone: readonly Subject[]): Wishes {
  const [scene] = everyone.map(({ token }) => token?.parent);
  const bodies = everyone.flatMap(({ actor, token }) =>
    token && token.parent === scene ? [[uuidOf(actor), bodyOf(token)] as const] : [],
  );
  return {
    on: readSwitches(who, options, "on"),
    off: readSwitches(who, options, "off"),
    bonus: readInteger(options, "bonus") ?? 0,
    hasten: readInteger(options, "hasten", 0) ?? 0,
    map: scene ? { grid: gridOf(scene), bodies: Object.fromEntries(bodies) } : undefined,
  };
}

/** Elemental Burst and Turn Undead catch whoever is in range, seen or not. */
const isWave = (entry?: Power) => entry?.rules.some(({ word }) => word === "burst" || word === "turn") === true;

function actionOf(name: string, action: ActionSpec): ActionDefinition<Fighter> {
  const { targeted, plain, blind, subject } = action;
  return defineAction<Fighter, { wishes: Wishes; values: Values<Inputs> }>({
    plain,
    blind,
    untargeted: !targeted,
    ...(action.quiet && { quiet: true, immediate: true }),
    terse: name === "opening",
    odds: (preview) => oddsFor(name, action, preview),
    controls: (actor, options) => controlsOf(action, fighterOf(actor), options),
    plan({ actor, targets, options }) {
      const who = fighterOf(actor);
      const values = readValues(action, who, options);
      // A foe's spell goes unnamed until it lands, or someone identifies it.
      const shown = subject === "spell" && modelOf(actor.actor).statsHidden ? undefined : subject;
      // An offer to cleave into a hidden token would give it away.
      const isVeiled =
        !who.foe && (name === "attack" || (name === "use" && !isWave(values.entry as Power | undefined)));
      const bystanders = bystandersOf(actor, targeted).filter(({ token }) => !(isVeiled && token?.hidden));
      return {
        ...faceOf(name, actor, shown && (values[shown] as Thing | string | undefined)),
        input: { values, wishes: wishesOf(who, options, distinct([actor, ...targets, ...bystanders])) },
        wantsTarget: name === "attack" && targets.length === 0,
        bystanders,
      };
    },
    requires: (roles, { wishes, values }) => action.requires?.(contextOf(new Preview(), roles, wishes), values) ?? [],
    play: (run, actors, { wishes, values }) => action.play(contextOf(run, actors, wishes), values),
  });
}

export const ACTIONS = Object.fromEntries(
  Object.entries(ACTION_SPECS).map(([name, action]) => [name, actionOf(name, action)]),
);
