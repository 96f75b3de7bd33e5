// The macro calls for the party between fights.
import { cardIn } from "../../table/actions/card-calls.ts";
import { perform } from "../../table/actions/requests.ts";
import type { Card } from "../../table/cards/model.ts";
import { Viewer } from "../../table/cards/viewer.ts";
import { type Fields, readFlag, readText } from "../../table/engine/input.ts";
import { fieldsOf } from "../../table/engine/lists.ts";
import { Refusal } from "../../table/engine/text.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import { actorAt } from "../../table/subjects.ts";
import { nameIn } from "../actions/fields.ts";
import { ownIntent } from "../actions/names.ts";
import { actorsIn } from "../models/party.ts";
import { PASSED_LABELS, ROUND_LABEL } from "../rules/party/group-test.ts";

const PASSED_ON = [
  "dv",
  "field",
  "secret",
  "rule",
  "failure",
  "successes",
  "rounds",
  "advantage",
  "disadvantage",
  "bonus",
];

export function requestTest(fields: Fields): Promise<Card | undefined> {
  const asked = actorsIn(fields);
  const what = nameIn(fields, fields.characteristic ? "characteristic" : "skill", firstActor(asked));
  const blind =
    readFlag(fields, "blind") === true || asked.every(({ token, actor }) => token?.hidden && !actor.hasPlayerOwner);
  const options = { ...fieldsOf(fields, PASSED_ON), what, blind };
  return perform(ownIntent("requestTest", [], asked, options, blind ? "blind" : "public"));
}

/** Of the latest round, as far as this user may see it. */
export function tally(fields: Fields): Record<"passed" | "failed" | "waiting", Actor.Implementation[]> {
  const card = cardIn(fields);
  if (!card.isContentVisible) throw new Refusal("IRONTITHE.Card.Withheld");
  const { lines, offers, actors, targets } = card.system;
  const viewer = new Viewer(card);
  const round = lines.slice(lines.findLastIndex((line) => line.type === "heading" && line.label === ROUND_LABEL) + 1);
  const verdicts = round.flatMap((line) =>
    line.type === "verdict" && PASSED_LABELS.some((one) => one === line.label) ? line : [],
  );
  const outcomeOf = (uuid: string) => verdicts.find(({ who }) => who === uuid)?.success;
  const those = (fits: (uuid: string) => boolean) =>
    [...actors, ...targets].flatMap((uuid) => (viewer.sees(uuid) && fits(uuid) ? (actorAt(uuid) ?? []) : []));
  return {
    passed: those((uuid) => outcomeOf(uuid) === true),
    failed: those((uuid) => outcomeOf(uuid) === false),
    waiting: those((uuid) => outcomeOf(uuid) === undefined && offers.some(({ who }) => who === uuid)),
  };
}

const night = (name: string) => (fields: Fields) =>
  perform(ownIntent(name, [], actorsIn(fields), { eat: fields.eat, override: fields.override }, "public"));

export const camp = night("camp");
export const march = night("march");

/** Takes `actors` and `kind`: short, long, session or adventure. With `eat`, a long rest includes a meal. */
export function rest(fields: Fields): Promise<Card | undefined> {
  const options = {
    kind: readText(fields, "kind"),
    eat: readFlag(fields, "eat"),
    override: readFlag(fields, "override"),
  };
  return perform(ownIntent("rest", actorsIn(fields), [], options, "public"));
}
