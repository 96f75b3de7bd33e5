// Every action, by the name of its macro call.
import { setCounter } from "../../table/engine/changes.ts";
import type { Roles } from "../../table/engine/encounter.ts";
import { type Fields, readFlag, readInteger, reject } from "../../table/engine/input.ts";
import { recordOf } from "../../table/engine/lists.ts";
import type { Run } from "../../table/engine/run.ts";
import { readLabelled } from "../../table/i18n.ts";
import { feetApart } from "../../table/map/bodies.ts";
import { type ActionDefinition, defineAction } from "../../table/rulesets/action.ts";
import { oddsRows, TEST_ODDS } from "../../table/rulesets/odds.ts";
import { type Subject, uuidOf } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { attackAction, control } from "./attack-actions.ts";
import { fighterOf } from "./fighters.ts";
import { ICONS } from "./icons.ts";
import { ATTACKS } from "./rules/attacks.ts";
import { fightOn, rest, toil } from "./rules/fatigue.ts";
import { type Fighter, labelOf, refusal } from "./rules/fighter.ts";
import * as manoeuvres from "./rules/manoeuvres.ts";
import { hasEndurance, part } from "./rules/maximum.ts";
import { oneOff } from "./rules/numbers.ts";
import { REQUIREMENTS } from "./rules/requirements.ts";
import { check, morale, save, type Test } from "./rules/rolls.ts";
import { freshRound } from "./rules/rounds.ts";
import { ABILITIES, keysOf, SAVES } from "./rules/terms.ts";
import { deepBreath, SILVER } from "./rules/training.ts";
import { duel, fast, FAST_DAYS, leaveTrial } from "./rules/trial.ts";

type Action = ActionDefinition<Fighter>;
type Named = keyof typeof ICONS;

const REQUIRES: Partial<Record<Named, Action["requires"]>> = REQUIREMENTS;

const LONGEST_TASK = 48;

interface Particulars<O> extends Pick<Action, "controls" | "odds"> {
  read?: (options: Fields, cast: Subject[]) => O;
  title?: (input: O) => string;
  targeted?: boolean;
}

/** An action with the face of its name. Its input also holds the one-off bonus, as a test. */
function namedAction<O>(
  name: Named,
  play: (run: Run, actors: Roles<Fighter>, input: O, test: Test) => boolean,
  { read, title, targeted, ...more }: Particulars<O> = {},
): Action {
  return defineAction<Fighter, { own: O; bonus?: number }>({
    plain: true,
    untargeted: !targeted,
    ...more,
    requires: (roles, { own }) => REQUIRES[name]?.(roles, own) ?? [],
    plan({ actor, targets, options }) {
      const own = read?.(options, [actor, ...targets]) as O;
      return {
        input: { own, bonus: readInteger(options, "bonus") },
        title: title?.(own) ?? labelOf(name),
        img: iconPath(ICONS[name]),
      };
    },
    play: (run, actors, { own, bonus }) => play(run, actors, own, { parts: [oneOff(bonus)] }),
  });
}

/** A sheet's row gives its subject as `what`. */
const oneOf =
  <T extends string>(key: string, choices: readonly T[], label = labelOf) =>
  (options: Fields): T =>
    readLabelled({ [key]: options[key] ?? options.what }, key, choices, label) ?? reject(key, undefined, "name");

const lengthOf = (key: string, most: number) => (options: Fields) => {
  const length = readInteger(options, key) ?? 1;
  if (length < 1 || length > most) throw refusal("length", { field: key, most });
  return length;
};

function gapsIn(_options: Fields, cast: Subject[]): manoeuvres.Gaps {
  const farFrom = ({ token }: Subject) =>
    cast.flatMap((other) => ((feetApart(token, other.token) ?? 0) > 5 ? uuidOf(other.actor) : []));
  return Object.fromEntries(cast.map((one) => [uuidOf(one.actor), farFrom(one)]));
}

const odds: Action["odds"] = (preview) => oddsRows(preview, TEST_ODDS);

/** For what cannot fail. */
const surely =
  (play: (run: Run, who: Fighter) => void) =>
  (run: Run, { actor }: Roles<Fighter>) => {
    play(run, actor);
    return true;
  };

function endurance(run: Run, { actor }: Roles<Fighter>, _input: unknown, test: Test): boolean {
  freshRound(run, actor, true);
  return fightOn(run, actor, test);
}

const ALL: Record<string, Action> = {
  ...recordOf(keysOf(ATTACKS), attackAction),
  save: namedAction<keyof typeof SAVES>("save", (run, { actor }, kind, test) => save(run, actor, kind, test), {
    odds,
    read: oneOf("save", keysOf(SAVES)),
    title: (kind) => `IRONTITHE.WeaponMastery.Roll.${kind}`,
  }),
  check: namedAction<(typeof ABILITIES)[number]>(
    "check",
    (run, { actor }, ability, test) => check(run, actor, ability, test),
    {
      odds,
      read: oneOf("ability", ABILITIES, (id) => part(id, 0).label),
      title: (ability) => `IRONTITHE.WeaponMastery.Roll.${ability}`,
    },
  ),
  morale: namedAction("morale", (run, { actor }, _input, test) => morale(run, actor, test), { odds }),
  surge: namedAction("surge", manoeuvres.surge),
  forceMove: namedAction<boolean>("forceMove", (run, actors, unpaid) => manoeuvres.forceMove(run, actors, unpaid), {
    read: (options) => readFlag(options, "unpaid") === true,
    controls: () => [control("unpaid", "flag", { wide: true })],
  }),
  keepMoving: namedAction("keepMoving", manoeuvres.keepMoving),
  shieldWall: namedAction<manoeuvres.Gaps>(
    "shieldWall",
    (run, actors, gaps) => manoeuvres.shieldWall(run, actors, gaps),
    { targeted: true, read: gapsIn },
  ),
  bringShieldToBear: namedAction("bringShieldToBear", manoeuvres.bringShieldToBear),
  wardingWield: namedAction("wardingWield", manoeuvres.wardingWield),
  feint: namedAction("feint", manoeuvres.feint, { targeted: true }),
  sweep: namedAction("sweep", (run, actors, _input, { parts }) => manoeuvres.sweep(run, actors, parts), {
    targeted: true,
  }),
  defensiveStance: namedAction("defensiveStance", manoeuvres.defensiveStance),
  catchYourBreath: namedAction("catchYourBreath", (run, actors, _input, { parts }) =>
    manoeuvres.catchYourBreath(run, actors, parts),
  ),
  endurance: namedAction("endurance", endurance, { odds }),
  task: namedAction("task", (run, { actor }, length, test) => toil(run, actor, length, test), {
    read: lengthOf("length", LONGEST_TASK),
    controls({ actor }) {
      const who = fighterOf(actor);
      const label = `IRONTITHE.WeaponMastery.Control.${hasEndurance(who, who.counters) ? "hours" : "rounds"}`;
      return [control("length", "stepper", { label, initial: 1, min: 1, max: LONGEST_TASK })];
    },
  }),
  rest: namedAction(
    "rest",
    surely((run, who) => rest(run, who, false)),
  ),
  newDay: namedAction(
    "newDay",
    surely((run, who) => rest(run, who, true)),
  ),
  deepBreath: namedAction("deepBreath", surely(deepBreath)),
  setSilver: defineAction<Fighter, number>({
    quiet: true,
    immediate: true,
    untargeted: true,
    plan: ({ options }) => ({
      title: "",
      input: readInteger(options, SILVER, 0) ?? reject(SILVER, undefined, "count"),
    }),
    play(run, { actor }, silver) {
      setCounter(run, actor, SILVER, silver);
      return true;
    },
  }),
  trialFast: namedAction("trialFast", (run, { actor }, days, test) => fast(run, actor, days, test), {
    read: lengthOf("days", FAST_DAYS),
    controls: () => [control("days", "stepper", { initial: 1, min: 1, max: FAST_DAYS })],
  }),
  trialDuel: namedAction("trialDuel", (run, { actor }, _input, test) => duel(run, actor, test)),
  trialLeave: namedAction("trialLeave", surely(leaveTrial)),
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
