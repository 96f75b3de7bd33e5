// Every action, by the name of its macro call.
import { setCounter } from "../../table/engine/changes.ts";
import { readInteger, reject } from "../../table/engine/input.ts";
import { recordOf, keysOf } from "../../table/engine/lists.ts";
import { type ActionDefinition, defineAction } from "../../table/rulesets/action.ts";
import { oddsRows, TEST_ODDS } from "../../table/rulesets/odds.ts";
import { iconPath } from "../../table/system.ts";
import { attackAction } from "./actions/attack.ts";
import { DEEP_BREATH, SILVER } from "./actions/deep-breath.ts";
import { CATCH_BREATH, DEFENSIVE_STANCE, SHIELD_TO_BEAR, WARDING_WIELD } from "./actions/defences.ts";
import { ENDURANCE, resting, TASK } from "./actions/fatigue.ts";
import type { NamedAction, Gaps } from "./actions/named.ts";
import { FEINT, SWEEP } from "./actions/openings.ts";
import { FORCE_MOVE, KEEP_MOVING, SURGE } from "./actions/peak.ts";
import { CHECK, MORALE, SAVE } from "./actions/rolls.ts";
import { SHIELD_WALL } from "./actions/shield-wall.ts";
import { TRIAL_DUEL, TRIAL_FAST, TRIAL_LEAVE } from "./actions/trial.ts";
import { fighterOf } from "./fighters.ts";
import { ICONS } from "./icons.ts";
import { ATTACKS } from "./rules/attacks.ts";
import { type Fighter, labelOf } from "./rules/fighter.ts";
import { oneOff } from "./rules/numbers.ts";
import { feetApart } from "../../table/map/bodies.ts";
import { type Subject, uuidOf } from "../../table/subjects.ts";

type Action = ActionDefinition<Fighter>;

const NAMED = {
  save: SAVE,
  check: CHECK,
  morale: MORALE,
  surge: SURGE,
  forceMove: FORCE_MOVE,
  keepMoving: KEEP_MOVING,
  shieldWall: SHIELD_WALL,
  bringShieldToBear: SHIELD_TO_BEAR,
  wardingWield: WARDING_WIELD,
  feint: FEINT,
  sweep: SWEEP,
  defensiveStance: DEFENSIVE_STANCE,
  catchYourBreath: CATCH_BREATH,
  endurance: ENDURANCE,
  task: TASK,
  rest: resting(false),
  newDay: resting(true),
  deepBreath: DEEP_BREATH,
  trialFast: TRIAL_FAST,
  trialDuel: TRIAL_DUEL,
  trialLeave: TRIAL_LEAVE,
};

function gapsAmong(all: Subject[]): Gaps {
  const farFrom = ({ token }: Subject) => all.filter((other) => (feetApart(token, other.token) ?? 0) > 5);
  return Object.fromEntries(all.map((one) => [uuidOf(one.actor), farFrom(one).map(({ actor }) => uuidOf(actor))]));
}

function namedAction(name: keyof typeof NAMED): Action {
  const action: NamedAction = NAMED[name];
  return defineAction<Fighter, { own: unknown; bonus?: number }>({
    plain: true,
    untargeted: !action.targeted,
    odds: action.odds ? (preview) => oddsRows(preview, TEST_ODDS) : undefined,
    controls: ({ actor }) => action.controls?.(fighterOf(actor)) ?? [],
    plan({ actor, targets, options }) {
      const input = {
        own: action.read?.(options, gapsAmong([actor, ...targets])),
        bonus: readInteger(options, "bonus"),
      };
      return { input, title: action.title?.(input.own) ?? labelOf(name), img: iconPath(ICONS[name]) };
    },
    requires: (roles, { own }) => action.requires?.(roles, own) ?? [],
    play: (run, roles, { own, bonus }) => action.play(run, roles, own, { parts: [oneOff(bonus)] }),
  });
}

const ALL: Record<string, Action> = {
  ...recordOf(keysOf(ATTACKS), attackAction),
  ...recordOf(keysOf(NAMED), namedAction),
  setSilver: defineAction<Fighter, number>({
    quiet: true,
    immediate: true,
    untargeted: true,
    plan: ({ options }) => ({
      title: "",
      input: readInteger(options, SILVER, 0) ?? reject(SILVER, undefined, "count"),
    }),
    play: (run, { actor }, silver) => setCounter(run, actor, SILVER, silver),
  }),
};

/** The GM's override goes to the one who acts, where every rule can see it. */
const overridable = (action: Action): Action => ({
  ...action,
  play(run, actors, input) {
    Object.assign(actors.actor, { forced: actors.forced });
    return action.play(run, actors, input);
  },
});

export const ACTIONS = Object.fromEntries(Object.entries(ALL).map(([name, action]) => [name, overridable(action)]));
