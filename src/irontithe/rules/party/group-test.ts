// A test that the GM asks of several at once, in one round or many.
import { firstUnmet } from "../../../table/engine/gate.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { isUnasked, note, reportHeading, type Option } from "../../../table/engine/run.ts";
import { Preview } from "../../../table/engine/simulation.ts";
import { fork } from "../../../table/engine/state.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import { withSecretDv } from "../checks/secret-dv.ts";
import { test, type TestInput, testRequirements } from "../checks/test-action.ts";
import { skillLabel } from "../checks/tests.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { nobodyAgainst } from "../nobody.ts";
import type { TallyRule } from "../terms.ts";

export const MOST_ROUNDS = 20;
export const PASSED_LABELS = ["IRONTITHE.Verdict.success", "IRONTITHE.Verdict.failure"] as const;
export const ROUND_LABEL = "IRONTITHE.Ask.Round";
const GROUP_LABELS = ["IRONTITHE.Ask.Passes", "IRONTITHE.Ask.Fails"] as const;

export interface GroupTest {
  /** Each one's test, by UUID. */
  tests: Record<string, TestInput>;
  rule: TallyRule;
  /** Players are not shown the DV. */
  secret?: boolean;
  /** Nobody is asked: the GM rolls for all. */
  blind?: boolean;
  /** What befalls each who fails. */
  failure?: HeldAbility;
  /** The successes to gather, in at most `rounds`. It replaces `rule`. */
  successes?: number;
  rounds?: number;
}

/** "Most" is more than half. */
export const passesNeeded = (rule: TallyRule, count: number): number =>
  ({ anyone: 1, most: Math.floor(count / 2) + 1, everyone: count })[rule];

/** The toggles and boosts that its own dialog would offer, and that are not yet on. */
function togglesOf(ctx: Context, by: Fighter, input: TestInput): Option[] {
  const run = new Preview();
  test({ ...ctx, run, forced: true, participants: ctx.participants.map(fork) }, fork(by), [], input);
  const parts = run.lines.flatMap((line) => (line.type === "roll" || line.type === "choices" ? line.parts : []));
  return parts.flatMap(({ id, off, label }) => (id && off ? { id, label, primary: false } : []));
}

const ROLL_NOW: Option = { id: "test", label: "IRONTITHE.Card.Roll", primary: true };

/** Waits for the owner, who may first switch on any number of modifiers. */
function askOwner(ctx: Context, by: Fighter, input: TestInput, secret = false): TestInput {
  const slots = { what: skillLabel(ctx, input.what), dv: secret ? "" : (input.dv ?? "") };
  const text = { key: `IRONTITHE.Ask.${secret ? "Offer" : "OfferDv"}`, slots };
  const toggles = togglesOf(ctx, by, input);
  const on: string[] = [];
  for (;;) {
    const options = [...toggles.filter(({ id }) => !on.includes(id)), ROLL_NOW];
    const [, answer] = ctx.run.choose([{ name: "asked", by, text, options }]);
    if (answer === ROLL_NOW.id) return { ...input, on };
    on.push(answer);
  }
}

function attempt(ctx: Context, by: Fighter, { tests, secret, blind }: GroupTest): boolean {
  const { run } = ctx;
  const given = tests[by.uuid];
  if (!given || firstUnmet(testRequirements(ctx, by, [], given))) {
    note(run, by, "IRONTITHE.Ask.Unable");
    return reportVerdict(run, by, false, { labels: PASSED_LABELS });
  }
  const input = blind || isUnasked(run, by) ? given : askOwner(ctx, by, given, secret);
  const roll = () => test(ctx, by, [], input);
  return secret ? withSecretDv(run, roll) : roll();
}

/** Returns how many passed. */
function playRound(ctx: Context, fighters: readonly Fighter[], asked: GroupTest, nobody: Fighter): number {
  const failed: Fighter[] = [];
  ctx.run.each(fighters, (fighter) => {
    if (!attempt(ctx, fighter, asked)) failed.push(fighter);
  });
  if (asked.failure && failed.length > 0)
    resolveAbility(ctx, { user: nobody, ability: asked.failure, targets: failed });
  return fighters.length - failed.length;
}

function goesOn({ run }: Context, by: Fighter): boolean {
  const options = ["next", "end"].map((id) => ({ id, label: `IRONTITHE.Ask.Option.${id}` }));
  return (
    run.choose([{ name: "round", by, gm: true, pause: true, text: { key: "IRONTITHE.Ask.GoOn" }, options }])[1] ===
    "next"
  );
}

export function groupTest(ctx: Context, fighters: readonly Fighter[], asked: GroupTest): boolean {
  const { run } = ctx;
  const [first] = fighters;
  if (!first) return false;
  const nobody = nobodyAgainst(first);
  const { rule, successes, rounds = MOST_ROUNDS } = asked;
  // A count would give away those whom players cannot see.
  const gm = fighters.some((one) => isUnasked(run, one)) || undefined;
  const report = (key: string, slots: Record<string, string | number>) =>
    run.lines?.push({ type: "note", who: nobody.uuid, gm, text: { key: `IRONTITHE.Ask.${key}`, slots } });
  if (successes === undefined) {
    const passed = playRound(ctx, fighters, asked, nobody);
    report("Tally", { passed, count: fighters.length, rule: `IRONTITHE.Ask.Rule.${rule}` });
    return reportVerdict(run, nobody, passed >= passesNeeded(rule, fighters.length), { labels: GROUP_LABELS });
  }
  let gathered = 0;
  for (let round = 1; round <= rounds && gathered < successes; round++) {
    if (round > 1 && !goesOn(ctx, nobody)) break;
    reportHeading(run, nobody, ROUND_LABEL);
    gathered += playRound(ctx, fighters, asked, nobody);
    report(asked.rounds ? "ProgressOf" : "Progress", { gathered, successes, round, rounds });
  }
  return reportVerdict(run, nobody, gathered >= successes, { labels: GROUP_LABELS });
}
