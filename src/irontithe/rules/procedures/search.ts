import { reportVerdict } from "../../../table/engine/rulings.ts";
import { note } from "../../../table/engine/run.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { writeCounter } from "../changes.ts";
import { meets } from "../checks/d10.ts";
import { rollTest } from "../checks/tests.ts";
import type { Context } from "../context.ts";
import { counterOf } from "../fighter.ts";
import { foundCounter, HIDDEN, isHiddenFrom } from "../combat/hiding.ts";

const FOUND = ["IRONTITHE.Verdict.found", "IRONTITHE.Verdict.stillHidden"] as const;

/** One Acute Senses roll, against the Stealth total that hid each target. One who hid without a test has the usual TN. */
export function search(ctx: Context, { user, targets, options, extra }: AbilityUse): boolean {
  const rolled = rollTest(ctx, user, { what: "acute-senses", tags: ["search"], options, extra });
  const hiding = targets.filter((target) => isHiddenFrom(target, user));
  const found = hiding.filter((target) => {
    const value =
      target.effects.find(({ id, traits }) => id === HIDDEN || traits?.includes(HIDDEN))?.amount ?? ctx.house.defaultTn;
    const against = { label: "IRONTITHE.Against.stealth", value, secret: target.uuid };
    return reportVerdict(ctx.run, target, meets(rolled, value), { labels: FOUND, against });
  });
  for (const target of found) writeCounter(ctx, user, foundCounter(target), counterOf(target, "hidings") + 1);
  if (found.length === 0) note(ctx.run, user, "IRONTITHE.Note.findsNobody");
  return found.length > 0;
}
