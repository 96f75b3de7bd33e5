// Click handlers for the tracker buttons that only IronTithe's encounters have.
import { encounterModelOf } from "../../../table/encounters/model.ts";
import { onRow } from "../../../table/encounters/tracker/clicks.ts";
import type { TrackerClick, TrackerClicks } from "../../../table/encounters/turn-order.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { dataAbove } from "../../../table/html.ts";
import { request } from "../../../table/relay/jobs.ts";
import { addEffectToRow } from "../../../table/rulesets/launch.ts";
import { selectedTokens } from "../../../table/subjects.ts";
import { launch } from "../../actions/launch.ts";
import { SIDES } from "../../rules/terms.ts";
import { otherSide, combatantSide } from "../../models/membership.ts";
import { isOut } from "./rows.ts";
import { flipGroup, groupsOf } from "./view.ts";

type Member = Combatant.Implementation;

/** The button's own row, or else those of its group who can still act. */
function membersAt({ combat, target }: TrackerClick): Member[] {
  const member = combat.combatants.get(dataAbove(target, "combatant-id"));
  if (member) return [member];
  const side = SIDES.find((one) => one === dataAbove(target, "side"));
  const group = side && groupsOf(combat, side).get(dataAbove(target, "kind"));
  return group?.filter((one) => one.isOwner && !isOut(one)) ?? [];
}

const fighterIn = ({ token, actor }: Member) => token ?? actor;

function attackWithSelected({ event }: TrackerClick): Promise<void> {
  const actors = selectedTokens();
  if (actors.length === 0) throw new Refusal("IRONTITHE.Tracker.selectFirst");
  return launch("groupAttack", { actors }, event);
}

export const SIDE_CLICKS: TrackerClicks = {
  markDone: (click) =>
    request("encounter.done", {
      combat: click.combat.id,
      step: encounterModelOf(click.combat).step,
      members: membersAt(click).map(({ id }) => id),
      done: click.target.getAttribute("aria-pressed") !== "true",
    }),
  strike: onRow((member, { target, event }) =>
    launch("attack", { actor: fighterIn(member), weapon: target.dataset.weapon }, event),
  ),
  attackTogether: (click) => launch("groupAttack", { actors: membersAt(click).map(fighterIn) }, click.event),
  attackWithSelected,
  suggestTurn: async ({ combat }) => (await import("../planner/window.ts")).suggestTurn(combat),
  fold({ target, redraw }) {
    flipGroup(dataAbove(target, "side"), dataAbove(target, "kind"));
    redraw();
  },
  addEffect: addEffectToRow,
  changeSide: onRow((member) => member.update({ system: { side: otherSide(combatantSide(member)) } })),
};
