// Applies a day of Disease each time the world's clock passes midnight.
import { eventIntent, runOnce } from "../../table/encounters/events.ts";
import { worldValue } from "../../table/settings.ts";
import { actorsWhere } from "../../table/synthetic.ts";
import type { Entrant } from "../../table/encounters/model.ts";
import { type Fields, readInteger } from "../../table/engine/input.ts";
import { warnIfRefused } from "../../table/i18n.ts";
import { defineJob, request } from "../../table/relay/jobs.ts";
import { requireGm, uuidOf } from "../../table/subjects.ts";
import { DAY, SYSTEM } from "../../table/system.ts";
import { isGone, stacksOf } from "../rules/fighter.ts";
import { conditionsWith } from "../rules/conditions/conditions.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

const lastDay = worldValue<number>("lastDay", 0);

/** A longer jump, either way, is taken for a change of calendar. */
const MOST_DAYS = 30;

const WASTING = conditionsWith("wasting").map(([condition]) => condition);

function isDiseased(actor: Actor.Implementation): boolean {
  const fighter = preparedModelOf(actor)?.fighter;
  return fighter !== undefined && WASTING.some((condition) => stacksOf(fighter, condition) > 0);
}

function diseased(): Entrant[] {
  return actorsWhere(isDiseased, new RegExp(`"(${WASTING.join("|")})"(?!:0)`)).flatMap((actor) => {
    const fighter = preparedModelOf(actor)?.fighter;
    if (!fighter || isGone(fighter)) return [];
    return { uuid: uuidOf(actor), hidden: fighter.creature && !actor.hasPlayerOwner };
  });
}

async function passDays(payload: Fields, sender: User.Implementation): Promise<void> {
  requireGm(sender);
  const [to, passed] = [Number(payload.to), readInteger(payload, "days", 0) ?? 0];
  // Days that have been counted once, before the clock was put back or at another GM's request, are not counted again.
  const fresh = to - lastDay.get();
  const days = fresh < -MOST_DAYS ? passed : Math.min(passed, fresh);
  if (!(days > 0)) return;
  const id = `disease${(to >>> 0).toString(36).padStart(9, "0")}`;
  await runOnce(id, eventIntent(SYSTEM, "disease", diseased(), { days }));
  await lastDay.set(to);
}

export function registerDisease(): void {
  lastDay.register();
  defineJob("encounter.days", passDays);
  Hooks.on("updateWorldTime", (time, delta) => {
    const to = Math.floor(time / DAY);
    const days = Math.min(MOST_DAYS, to - Math.floor((time - delta) / DAY));
    if (game.user.isGM && days > 0) void warnIfRefused(() => request("encounter.days", { to, days }));
  });
}
