// What the buttons of every encounter's tracker do.
import { dataAbove } from "../../html.ts";
import { openSheet } from "../../openers.ts";
import { DEAD_STATUS } from "../../tokens/statuses.ts";
import { encounterModelOf } from "../model.ts";
import { isHidden } from "../roster.ts";
import type { TrackerClick, TrackerClicks } from "../turn-order.ts";

type Member = Combatant.Implementation;

export const onRow = (work: (member: Member, click: TrackerClick) => unknown) => (click: TrackerClick) => {
  const member = click.combat.combatants.get(dataAbove(click.target, "combatant-id"));
  return member && work(member, click);
};

async function show({ actor, token }: Member, { event }: TrackerClick): Promise<void> {
  if (event.detail > 1 || event.shiftKey) {
    if (actor?.testUserPermission(game.user, "LIMITED")) await openSheet(actor);
    return;
  }
  const placed = token?.object;
  if (!placed?.isVisible) return;
  placed.control({ releaseOthers: true });
  const { x, y } = placed.center;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  await canvas.animatePan({ x, y, ...(still && { duration: 1 }) });
}

/** Revealing someone reveals their token too, since either would keep them from the players. */
async function toggleHidden(member: Member): Promise<void> {
  const hidden = !isHidden(member);
  await member.update({ hidden });
  if (!hidden && member.token?.hidden) await member.token.update({ hidden });
}

async function toggleDefeated(member: Member): Promise<void> {
  const defeated = !member.isDefeated;
  await member.actor?.toggleStatusEffect(DEAD_STATUS.id, { active: defeated, overlay: true });
  await member.update({ defeated });
}

const seeToOpenCards = async () => (await import("./open-cards.ts")).seeToOpenCards();

async function endTurn({ combat }: TrackerClick): Promise<void> {
  const { step } = encounterModelOf(combat);
  // Someone else may end the turn while the question stands.
  if ((await seeToOpenCards()) && encounterModelOf(combat).step === step) await combat.nextTurn();
}

/** Each goes by the step that its button was drawn at, so that a double click passes one turn. */
const atStep = (work: (click: TrackerClick) => unknown) => (click: TrackerClick) =>
  click.event.detail <= 1 &&
  Number(dataAbove(click.target, "step")) === encounterModelOf(click.combat).step &&
  work(click);

export const CLICKS: TrackerClicks = {
  startEncounter: ({ combat }) => combat.startCombat(),
  endTurn: atStep(endTurn),
  stepBack: atStep(({ combat }) => combat.previousTurn()),
  endEncounter: async ({ combat }) => (await seeToOpenCards()) && combat.endCombat(),
  show: onRow(show),
  hideMember: onRow(toggleHidden),
  defeatMember: onRow(toggleDefeated),
  removeMember: onRow((member) => member.delete()),
};
