import { perform } from "../../../table/actions/requests.ts";
import { intend } from "../../../table/intent.ts";
import { counterOf } from "../../../table/engine/state.ts";
import { launchAction } from "../../../table/rulesets/launch.ts";
import type { SheetPlan } from "../../../table/rulesets/sheet-plan.ts";
import type { Command } from "../../../table/sheets/actor-sheet.ts";
import { singleClick } from "../../../table/sheets/commands.ts";
import { write } from "../../../table/sheets/controls.ts";
import { readShift } from "../../../table/sheets/numbers.ts";
import { requireGm, subjectOf } from "../../../table/subjects.ts";
import { changedSpeeds } from "../actor.ts";
import { catalogue, ENTRY, refund } from "../advancement.ts";
import { refuse } from "../rules/context.ts";
import { impairmentCounter } from "../rules/fighter.ts";
import { goldOf, SILVER_PER_GOLD } from "../rules/purse.ts";
import { isFormula, parseRule } from "../rules/vocabulary.ts";
import { fighterFor, slugOf } from "../traits.ts";
import { actionsPage } from "./actions.ts";
import { chooseMaster, receiveItem, takeInHand } from "./belongings.ts";
import { buyOnSheet } from "./buying.ts";
import { disciplinesPage } from "./disciplines.ts";
import { browsing, entriesPage } from "./entries.ts";
import { gearPage } from "./gear.ts";
import { summary } from "./sidebar.ts";

const impairBy =
  (step: number): Command =>
  (sheet, { dataset: { what: type = "" } }) =>
    sheet.inTurn(() => {
      const count = Math.max(0, counterOf(fighterFor(sheet.actor), impairmentCounter(type)) + step);
      return perform(intend("enhancements.impairment", [subjectOf(sheet.actor)], [], { type, count }, "public"));
    });

export const SHEET: SheetPlan = {
  summary,
  tabs: [
    { id: "actions", label: "IRONTITHE.Enhancements.Sheet.actions", page: actionsPage },
    { id: "skills", label: "IRONTITHE.Enhancements.Sheet.disciplines", page: disciplinesPage },
    { id: "powers", label: "IRONTITHE.Enhancements.Sheet.entries", page: entriesPage },
    { id: "gear", label: "IRONTITHE.Enhancements.Sheet.gear", page: gearPage },
  ],
  barTabs: {
    "IRONTITHE.Bar.Group.spells": ["spells"],
    "IRONTITHE.Bar.Group.basic": ["ready", "basics"],
    "IRONTITHE.Enhancements.Sheet.entries": ["entries"],
    "IRONTITHE.Bar.Group.usable": ["consumables", "weapons"],
  },
  commands: {
    more: impairBy(1),
    fewer: impairBy(-1),
    buy: singleClick((sheet, target) =>
      sheet.inTurn(async () => {
        const item =
          sheet.itemAt(target) ?? (await catalogue()).find((entry) => slugOf(entry) === target.dataset.what)?.parent;
        return item && buyOnSheet(sheet, item);
      }),
    ),
    refund: singleClick((sheet, target) =>
      sheet.inTurn(() => refund({ actor: sheet.actor, entry: sheet.itemAt(target) })),
    ),
    give: ({ actor }, { dataset: { what } }, event) => launchAction("enhancements", "give", { actor, what }, event),
    wear(sheet, target) {
      const item = sheet.itemAt(target);
      return item && write(item, { "system.worn": target.getAttribute("aria-pressed") !== "true" });
    },
  },
  edits: {
    async tag(sheet, { value }) {
      browsing.set(sheet, value);
      await sheet.render();
    },
    hand: ({ actor }, { value, dataset: { what = "" } }) => takeInHand(actor, what, value),
    bond: ({ actor }, { value, dataset: { what } }) =>
      what === "master" ? chooseMaster(actor, value) : write(actor, { "system.mount": value }),
    async purse({ actor }, control) {
      const { value, relative } = readShift(control.value);
      const silver = Math.max(0, Math.round((value + (relative ? goldOf(fighterFor(actor)) : 0)) * SILVER_PER_GOLD));
      await perform(intend("enhancements.purse", [subjectOf(actor)], [], { silver }, "public"));
    },
    async impairment({ actor }, { value, dataset: { what = "" } }) {
      const typed = value.split(",").find((line) => line.trim() !== "" && !parseRule(line));
      if (typed) refuse("notRule", { typed: typed.trim() });
      await write(actor, { [`system.impairments.${what}`]: value });
    },
    async speed(sheet, { value, dataset: { what = "" } }) {
      requireGm(game.user);
      if (value.trim() === "" || !isFormula(value)) refuse("notDice", { typed: value });
      await changedSpeeds.set({ ...changedSpeeds.get(), [what]: value.trim() });
      await sheet.render();
    },
  },
  receive: (sheet, item) =>
    item.type === ENTRY && item.parent !== sheet.actor ? buyOnSheet(sheet, item) : receiveItem(sheet.actor, item),
};
