// What the sheet's buttons and fields do. Wounds, AP and stacks go through the executor like any other change.
import { Refusal } from "../../../table/engine/text.ts";
import { localize } from "../../../table/i18n.ts";
import { openSheet } from "../../../table/openers.ts";
import { adjustByHand } from "../../../table/rulesets/adjust.ts";
import { ACTOR_COMMANDS, ACTOR_EDITS } from "../../../table/rulesets/commands.ts";
import type { Command, Edit } from "../../../table/sheets/actor-sheet.ts";
import { addItem, write } from "../../../table/sheets/controls.ts";
import { readShift, rounded } from "../../../table/sheets/numbers.ts";
import { coinOf } from "../../actions/loot.ts";
import { conditionOrTag } from "../../models/creature.ts";
import { definitionOf } from "../../models/definitions.ts";
import { SkillModel } from "../../models/items/learnt.ts";
import { tokenSize } from "../../rules/terms.ts";
import { ItemDraft } from "../item/draft.ts";
import { IronTitheItemSheet } from "../item/sheet.ts";
import { tierOffer } from "./creature.ts";
import { receive } from "./drops.ts";
import { toggleEquipped } from "./equipping.ts";
import { offer } from "./giving.ts";
import { modelFor } from "./scope.ts";
import { toolsFor } from "./tools.ts";
import { storedWords, type WordList } from "./words.ts";

export const FIGHTER_COMMANDS: Record<string, Command> = {
  ...ACTOR_COMMANDS,
  setAp: ({ actor }, { dataset }) => adjustByHand(actor, { key: "ap", value: Number(dataset.value) }),
  equip(sheet, target) {
    const item = sheet.itemAt(target);
    return item && sheet.inTurn(() => toggleEquipped(sheet.actor, item, game.user.isGM && sheet.editing));
  },
  give: (sheet, target) => offer(sheet.actor, sheet.itemAt(target)),
  learn(sheet, { dataset: { what = "" } }) {
    const skill = definitionOf("skill", what);
    return skill && sheet.inTurn(() => receive(sheet.actor, skill));
  },
  async createAttack({ actor }) {
    const system = { abilities: [{ moment: "action", test: "attack", damage: "1d10" }] };
    const item = await addItem(actor, { type: "ability", name: localize("IRONTITHE.Actor.NewAttack"), system });
    const sheet: unknown = item?.sheet;
    if (item && sheet instanceof IronTitheItemSheet) {
      sheet.editing = true;
      sheet.opened = new ItemDraft(item).entries[0]?.key ?? "";
    }
    await openSheet(item);
  },
  useTierFigures({ actor }) {
    const usual = tierOffer(actor);
    return usual && write(actor, { "system.wounds.max": usual.wounds, "system.ap.max": usual.ap });
  },
  tool: ({ actor }, { dataset }) =>
    toolsFor(actor)
      .find(({ id }) => id === dataset.what)
      ?.open(actor),
};

const addTo =
  (list: WordList): Edit =>
  (sheet, { value }) =>
    sheet.inTurn(async () => {
      if (value) await write(sheet.actor, { [`system.${list}`]: [...storedWords(sheet.actor, list), value] });
    });

export const EDITS: Record<string, Edit> = {
  ...ACTOR_EDITS,
  "add-traits": addTo("traits"),
  "add-immunities": addTo("immunities"),

  coin: (sheet, { value: typed }) =>
    sheet.inTurn(() => {
      const { actor } = sheet;
      const { value, relative } = readShift(typed);
      const coin = rounded(value + (relative ? (coinOf(actor) ?? 0) : 0));
      if (coin < 0) throw new Refusal("IRONTITHE.Sheet.Refusal.TooFew", { name: actor.name });
      return write(actor, { "system.coin": coin });
    }),

  standing: (sheet, { value, dataset: { what = "" } }) =>
    sheet.inTurn(() => {
      const answers = Object.entries({ ...modelFor(sheet.actor).fighter.standing, [what]: value });
      const standing = answers.flatMap(([id, answer]) => (answer === "ask" ? [] : { id, answer }));
      return write(sheet.actor, { "system.standing": standing });
    }),

  choice(sheet, control) {
    const [item, place, chosen] = [sheet.itemAt(control), Number(control.dataset.what), control.value.trim()];
    return sheet.inTurn(async () => {
      const skill: unknown = item?.system;
      if (item && skill instanceof SkillModel)
        await write(item, { "system.choices": skill.choices.toSpliced(place, 1, chosen).filter(Boolean) });
    });
  },

  immunities: ({ actor }, { value }) =>
    write(actor, { "system.immunities": value.split(",").map(conditionOrTag).filter(Boolean) }),

  /** The token grows and shrinks with it. */
  async size({ actor }, { value }) {
    await write(actor, { "system.size": value });
    const squares = tokenSize(modelFor(actor).fighter.size);
    await (actor.token ? write(actor.token, squares) : write(actor, { prototypeToken: squares }));
  },
};
