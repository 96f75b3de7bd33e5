// A rest, a new session or a new adventure, for several actors at once.
import { readFlag, requireChoice } from "../../table/engine/input.ts";
import { passTime } from "../../table/engine/time.ts";
import { localize } from "../../table/i18n.ts";
import type { FollowUp } from "../../table/intent.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import { nameOf, requireGm, type Subject, subjectOf, uuidOf } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { findStash, mayTakeFrom } from "./loot.ts";
import type { Fighter } from "../rules/fighter.ts";
import { eat, isWanting, type Provisions, RATIONS } from "../rules/party/meals.ts";
import { isRespite, minutesOfRest, type Rest, restRequirements, RESTS, takeRest } from "../rules/time/rest.ts";
import { AFFECT } from "./affliction.ts";
import { amongFighters, fighterAction } from "./definition.ts";
import { ownIntent } from "./names.ts";
import { supplyOf } from "./workshop.ts";

const ICONS: Record<Rest, string> = {
  short: "campfire",
  long: "night-sleep",
  session: "sunrise",
  adventure: "treasure-map",
};

/** The rations that a party can eat, and the stash if some are there. With no GM connected it is out of reach. */
export function provisionsOf(
  party: readonly Subject[],
  user: User.Implementation,
  eats: boolean,
): { provisions: Provisions; holders: Subject[] } {
  const found = eats ? findStash() : undefined;
  const isStocked = found?.isOwner && mayTakeFrom(user, found) && supplyOf(found, RATIONS)?.quantity;
  const holders = found && isStocked ? [subjectOf(found)] : [];
  const larder = Object.fromEntries(
    [...party, ...holders].map(({ actor }) => [uuidOf(actor), supplyOf(actor, RATIONS)]),
  );
  const [stash] = holders.map((one) => ({ uuid: uuidOf(one.actor), name: nameOf(one) }));
  return { provisions: { larder, stash, eats }, holders };
}

/** The GM's button for those who have gone without food or sleep. */
export function offerExhaustion(party: readonly Fighter[]): FollowUp | undefined {
  const wanting = party.filter(isWanting);
  const targets = wanting.map(({ uuid }) => uuid);
  if (targets.length === 0) return undefined;
  // With the names in it, one character's card does not supersede another's.
  const label = localize("IRONTITHE.Camp.Exhausted", { names: wanting.map(({ name }) => name).join(", ") });
  const options = { condition: "exhausted", label };
  return {
    label: "IRONTITHE.Camp.Exhaust",
    intent: { ...ownIntent(AFFECT, [], [], options, "public"), targets },
    leadsTo: label,
  };
}

export const REST = fighterAction<{ kind: Rest; provisions: Provisions }>({
  group: true,
  plan({ actors, options, user }) {
    firstActor(actors);
    const kind = requireChoice(options, "kind", RESTS);
    if (!isRespite(kind)) requireGm(user);
    const { provisions, holders } = provisionsOf(actors, user, kind === "long" && readFlag(options, "eat") === true);
    return { title: `IRONTITHE.Rest.${kind}.name`, img: iconPath(ICONS[kind]), holders, input: { kind, provisions } };
  },
  requires: (roles, { kind }) => restRequirements(roles.actors ?? [], kind),
  play(run, roles, { kind, provisions }) {
    const [ctx, party] = [amongFighters(run, roles), roles.actors ?? []];
    takeRest(ctx, party, kind);
    eat(ctx, party, provisions);
    if (isRespite(kind)) passTime(run, minutesOfRest(ctx, party, kind));
  },
  followUp: ({ actors = [] }, { options }) => (options.kind === "long" ? offerExhaustion(actors) : undefined),
});
