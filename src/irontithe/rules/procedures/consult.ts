// A question that only the GM can answer. The card waits for the answer, and shows it.
import { note, type Option, PASS } from "../../../table/engine/run.ts";
import type { Slots, Text } from "../../../table/engine/text.ts";
import { isTagged } from "../abilities/nature.ts";
import type { AbilityUse } from "../abilities/use.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { nobodyAgainst } from "../nobody.ts";
import { answerTo } from "./questions.ts";

export const consultText = (name: string, slots?: Slots): Text => ({ key: `IRONTITHE.Consult.${name}`, slots });

export const gmOption = (id: string): Option => ({ id, label: `IRONTITHE.Consult.Option.${id}` });

/** The question is about nobody, so that no other card queues behind it. Only the GM reads `text`. */
export const putToGm = ({ run }: Context, user: Fighter, text: Text, options: Option[]): string =>
  run.choose([{ name: "consult", by: nobodyAgainst(user), gm: true, text, options }])[1];

/** With the tag `yes-or-no` one click answers. The GM can always write an answer. */
export function askGm(ctx: Context, use: AbilityUse, text = consultText("Offer", { name: use.user.name })): boolean {
  const [{ run }, { user, ability }] = [ctx, use];
  const question = String(answerTo(use, "question") ?? "").trim();
  if (question) note(run, user, "IRONTITHE.Consult.Asks", { question });
  const gm = nobodyAgainst(user);
  const brief = isTagged(ability, "yes-or-no") ? ["yes", "no"].map(gmOption) : [];
  const written = { ...gmOption("write"), words: run.slot("words", gm), primary: brief.length === 0 };
  const chosen = putToGm(ctx, user, text, [...brief, written, gmOption(PASS)]);
  const answer = chosen === written.id ? run.amended(written.words).at(-1) : gmOption(chosen).label;
  if (chosen === PASS) note(run, gm, "IRONTITHE.Consult.Silent");
  else note(run, gm, "IRONTITHE.Consult.Answers", { answer: answer ?? "" });
  return true;
}
