// A rest, a new session or a new adventure, for several actors at once.
import { readChoice, reject } from "../../table/engine/input.ts";
import { Preview } from "../../table/engine/simulation.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import { requireGm } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { isRespite, type Rest, restRequirements, RESTS, takeRest } from "../rules/time/rest.ts";
import { contextOf, fighterAction } from "./definition.ts";

const ICONS: Record<Rest, string> = {
  short: "campfire",
  long: "night-sleep",
  session: "sunrise",
  adventure: "treasure-map",
};

export const REST = fighterAction<Rest>({
  group: true,
  plan({ actors, options, user }) {
    firstActor(actors);
    const kind = readChoice(options, "kind", RESTS) ?? reject("kind", undefined, "name");
    if (!isRespite(kind)) requireGm(user);
    return { title: `IRONTITHE.Rest.${kind}.name`, img: iconPath(ICONS[kind]), input: kind };
  },
  requires: (roles, kind) => restRequirements(contextOf(new Preview(), roles), roles.actors ?? [], kind),
  play(run, roles, kind) {
    takeRest(contextOf(run, roles), roles.actors ?? [], kind);
    return true;
  },
});
