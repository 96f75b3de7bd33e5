// The XP ledger that a draft leaves. Lines for what stays are kept as they are, and only new ranks are charged.
import { startOf } from "../../advancement/path.ts";
import * as rules from "../../rules/character/advancement.ts";

/** A line for each rank. Foundations come first, so that the latest lines can be refunded first. */
function purchasesOf(held: readonly rules.Holding[]): rules.XpEntry[] {
  const stage = ({ kind, requires }: rules.Holding) => rules.LEARNABLE.indexOf(kind) * 2 + Number(requires.length > 0);
  return held
    .toSorted((a, b) => stage(a) - stage(b))
    .flatMap((holding) =>
      Array.from({ length: holding.rank }, (_, below) => {
        const [had, due] = [below, below + 1].map((rank) => rules.choicesAtRank(holding.pick, rank));
        return rules.purchase(holding, below + 1, { id: "", choice: holding.choices.slice(had, due)[0] });
      }),
    );
}

/**
 * New lines have no id yet. Before the first build, all that is on the sheet comes out of the starting XP. After it, a
 * rank with no line is a gift.
 */
export function ledgerAfter(before: rules.Learner, after: rules.Learner, start: rules.XpEntry): rules.XpEntry[] {
  const rankIn = (learner: rules.Learner, entry: rules.XpEntry) => rules.holdingOf(learner, entry)?.rank ?? 0;
  const isHeld = (learner: rules.Learner, entry: rules.XpEntry) => entry.rank <= rankIn(learner, entry);
  const isGivenUp = (entry: rules.XpEntry) => rules.isPurchase(entry) && isHeld(before, entry) && !isHeld(after, entry);
  const kept = before.ledger.filter((entry) => entry.kind !== "start" && !isGivenUp(entry));
  const started = startOf(before.ledger) !== undefined;
  const isPaid = (entry: rules.XpEntry) =>
    (started && isHeld(before, entry)) ||
    kept.some(({ kind, slug, rank }) => kind === entry.kind && slug === entry.slug && rank === entry.rank);
  return [start, ...kept, ...purchasesOf(after.held).filter((entry) => !isPaid(entry))];
}
