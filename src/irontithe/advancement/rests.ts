// Joins the rule of rests to the table.
import { readChoice, reject } from "../../table/engine/input.ts";
import { requireGm } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { defineRule, only } from "../actions/rule.ts";
import { isRespite, type Rest, rest, RESTS } from "../rules/time/rest.ts";

const ICONS: Record<Rest, string> = {
  short: "campfire",
  long: "night-sleep",
  session: "sunrise",
  adventure: "treasure-map",
};

export function defineRests(): void {
  defineRule<Rest>("rest", {
    plan({ actors, options, user }) {
      only(actors);
      const kind = readChoice(options, "kind", RESTS) ?? reject("kind", undefined, "name");
      if (!isRespite(kind)) requireGm(user);
      return { title: `IRONTITHE.Rest.${kind}.name`, img: iconPath(ICONS[kind]), order: kind, melee: [] };
    },
    play(ctx, { actors }, kind) {
      rest(ctx, actors, kind);
      return true;
    },
  });
}
