// Makes Fighters of the actors in an action, as they stand in their encounter and on their map.
import { fork } from "../../table/engine/state.ts";
import { Refusal } from "../../table/engine/text.ts";
import { actorAt, distinct, nameOf, type Subject, uuidOf } from "../../table/subjects.ts";
import { feetApart } from "../../table/tokens/distance.ts";
import { memberships, naturalSide } from "../models/membership.ts";
import { type FighterModel, fighterModelOf } from "../models/fighter-model.ts";
import type { Fighter } from "../rules/fighter.ts";
import { bearingOf, isPressed } from "../rules/combat/geometry.ts";
import { bodyOf, crowdAround } from "./positions.ts";

export function modelOf(subject: Subject): FighterModel {
  const model = fighterModelOf(subject.actor);
  if (!model) throw new Refusal("IRONTITHE.Refusal.NotIronTithe", { name: nameOf(subject) });
  return model;
}

/** Those who bear a spell that one of these sustains, and who lose it if the caster does. */
function bearersOf(subjects: readonly Subject[]): Subject[] {
  const uuids = subjects.flatMap((subject) =>
    modelOf(subject).fighter.effects.flatMap(({ sustains }) => sustains?.bearers ?? []),
  );
  return uuids.flatMap((uuid) => actorAt(uuid) ?? []).map((actor) => ({ actor, token: actor.token }));
}

interface Enlistment {
  subjects: Subject[];
  participants: Fighter[];
  round: number;
}

/** `melee` lists the pairs, attacker first, for whom distance, flanking and line of fire are worked out, both ways. */
export function enlist(named: readonly Subject[], melee: readonly [Subject, Subject][] = []): Enlistment {
  const subjects = distinct([...named, ...bearersOf(named)]);
  const members = memberships();
  const fighters = new Map(
    subjects.map((subject): [Actor.Implementation, Fighter] => {
      const model = modelOf(subject);
      const member = members.get(subject.actor);
      const standing = {
        side: member?.side ?? naturalSide(subject),
        fighting: member !== undefined,
        active: member?.active ?? false,
      };
      return [
        subject.actor,
        {
          ...fork(model.fighter),
          ...standing,
          uuid: uuidOf(subject.actor),
          name: nameOf(subject),
          wielded: model.wielded,
        },
      ];
    }),
  );

  let crowd: ReturnType<typeof crowdAround> | undefined;
  const face = (from: Subject, to: Subject) => {
    const [self, other, feet] = [fighters.get(from.actor), fighters.get(to.actor), feetApart(from.token, to.token)];
    if (!self || !other || !from.token || !to.token || feet === undefined) return;
    crowd ??= crowdAround(from.token, members);
    const body = bodyOf(from, from.token, members);
    const rest = [...crowd].filter(([token]) => token !== from.token);
    const bystanders = rest.flatMap(([token, one]) => (token === to.token ? [] : one));
    if (
      !self.bearings &&
      isPressed(
        body,
        rest.map(([, one]) => one),
      )
    )
      self.traits = [...self.traits, "pressed"];
    (self.bearings ??= {})[other.uuid] = bearingOf(body, bodyOf(to, to.token, members), bystanders, feet);
  };
  for (const [from, to] of melee) {
    face(from, to);
    if (from.actor !== to.actor) face(to, from);
  }

  for (const source of subjects) {
    const self = fighters.get(source.actor);
    const reach = Math.max(
      0,
      ...(self?.abilities ?? []).map(({ moment, area = 0 }) => (moment === "action" ? 0 : area)),
    );
    if (!self || reach === 0) continue;
    for (const { actor, token } of subjects) {
      const feet = feetApart(source.token, token);
      if (feet !== undefined && feet <= reach) (self.bearings ??= {})[uuidOf(actor)] ??= { feet };
    }
  }
  const round = subjects.map(({ actor }) => members.get(actor)?.combat.round).find(Boolean) ?? 0;
  return { subjects, participants: [...fighters.values()], round };
}
