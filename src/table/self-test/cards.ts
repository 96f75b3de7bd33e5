// What must hold of any ruleset's cards.
import { isActor } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import { isDrawn, present, same } from "./check.ts";
import { type Check, packDocuments } from "./stage.ts";
import type { Fields } from "../engine/input.ts";

/** It draws, and each of its rolls comes back from JSON with its class, total and faces. */
export async function inspectCard(card: ChatMessage.Implementation): Promise<void> {
  isDrawn(".action-card", (await card.renderHTML()).querySelector(`.${SYSTEM}.action-card`));
  const stored = card.toObject().rolls.map((json) => JSON.parse(String(json)) as { class: string; total: number });
  same("rolls.length", card.rolls.length, present("rolls", stored.length));
  const faces = ({ dice }: Pick<Roll, "dice">) => dice.map(({ results }) => results.map(({ result }) => result));
  for (const [index, roll] of card.rolls.entries()) {
    const copy = Roll.fromJSON(JSON.stringify(roll));
    same("roll", [copy.constructor.name, copy.total], [stored[index]?.class, stored[index]?.total]);
    same("roll.dice", faces(copy), faces(roll));
    present("roll.dice", faces(copy).flat().length);
  }
}

/** The first actor of a pack takes an action that rolls dice, and it is undone. `call` is its name in the macro API. */
export const rollsFromPack =
  (pack: string, call: string, fields: Fields): Check =>
  async (stage) => {
    const source = present(pack, (await packDocuments(pack)).find(isActor));
    const actor = await stage.place(await stage.actor(source.toObject()));
    const message = await stage.play(call, { ...fields, actor });
    await inspectCard(message);
    await stage.call("undo", { message });
    same("system.status", foundry.utils.getProperty(message, "system.status"), "undone");
  };
