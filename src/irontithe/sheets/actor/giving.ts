// Asks who gets an item or some coins, and how many.
import { Refusal } from "../../../table/engine/text.ts";
import { localize } from "../../../table/i18n.ts";
import { askForm } from "../../../table/questions.ts";
import { readNumber } from "../../../table/sheets/numbers.ts";
import { byName } from "../../../table/sheets/rows.ts";
import { actorAt, currentTargets, distinct, nameOf, uuidOf } from "../../../table/subjects.ts";
import { containerKindOf, give, mayGiveTo, quantityOf } from "../../actions/loot.ts";

/** The user's targets first, then the characters whom the user knows of, and the stash. */
function receiversFor(giver: Actor.Implementation): { uuid: string; name: string }[] {
  const known = game.actors
    .filter((actor) =>
      actor.type === "character" ? actor.hasPlayerOwner || actor.visible : containerKindOf(actor) === "stash",
    )
    .sort((a, b) => Number(b === game.user.character) - Number(a === game.user.character) || byName(a, b));
  return distinct([...currentTargets(), ...known.map((actor) => ({ actor, token: null }))])
    .filter(({ actor }) => actor !== giver && mayGiveTo(game.user, actor))
    .map((subject) => ({ uuid: uuidOf(subject.actor), name: nameOf(subject) }));
}

/** Without an item, it is coins that are given. */
export async function offer(giver: Actor.Implementation, item?: Item.Implementation): Promise<void> {
  const receivers = receiversFor(giver);
  if (receivers.length === 0) throw new Refusal("IRONTITHE.Sheet.Refusal.Nobody");
  const what = item?.name ?? localize("IRONTITHE.Actor.FIELDS.coin.label");
  const data = { what, receivers, amount: item ? quantityOf(item) : 1 };
  const answer = await askForm("IRONTITHE.Sheet.Give.title", "irontithe/sheets/actor/give", data);
  if (!answer) return;
  const receiver = actorAt(String(answer.to));
  if (!receiver) throw new Refusal("IRONTITHE.Refusal.ActorGone");
  const amount = readNumber(String(answer.amount), item ? { integer: true, min: 1 } : { min: 0.01 });
  await give(giver, receiver, item ? { item: item.id ?? "", quantity: amount } : { coin: amount });
}

/** A whole number above 0, or nothing if the user backs out. */
export async function askAmount(title: string, label: string, amount: number): Promise<number | undefined> {
  const answer = await askForm(title, "irontithe/loot/amount", { label, amount });
  return answer ? readNumber(String(answer.amount), { integer: true, min: 1 }) : undefined;
}
