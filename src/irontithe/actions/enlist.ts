// Makes Fighters of the actors in an action, as they stand in their encounter and on their map.
import { coverOf } from "../../table/engine/geometry/sight.ts";
import { isInTheDark, type Lamp } from "../../table/engine/geometry/light.ts";
import { fork } from "../../table/engine/state.ts";
import { Refusal } from "../../table/engine/text.ts";
import { mapOf } from "../../table/map/read-map.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { actorAt, distinct, nameOf, type Subject, subjectOf, uuidOf } from "../../table/subjects.ts";
import { feetApart, gridOf } from "../../table/map/bodies.ts";
import { memberships, naturalSide } from "../models/membership.ts";
import { type FighterModel, fighterModelOf } from "../models/fighter-model.ts";
import type { Fighter } from "../rules/fighter.ts";
import { bearingOf, type FighterBody, isPressed } from "../rules/combat/bearings.ts";
import { lampsOn, tokenGlow } from "./lighting.ts";
import { crowdAround, fighterBodyOf } from "./positions.ts";

export function modelOf(subject: Subject): FighterModel {
  const model = fighterModelOf(subject.actor);
  if (!model) throw new Refusal("IRONTITHE.Refusal.NotIronTithe", { name: nameOf(subject) });
  return model;
}

/** The targets of the spells that these subjects sustain. They take part, since the spell may end. */
function bearersOf(subjects: readonly Subject[]): Subject[] {
  const uuids = subjects.flatMap((subject) =>
    modelOf(subject).fighter.effects.flatMap(({ sustains }) => sustains?.bearers ?? []),
  );
  return uuids.flatMap((uuid) => actorAt(uuid) ?? []).map((actor) => subjectOf(actor));
}

/** The rules read no settings, so everyone gets the trait that waives a rule which is switched off. */
export const switchedTraits = (): string[] => [
  ...(isMapRuleOn("hidden") ? [] : ["sees-hidden"]),
  ...(isMapRuleOn("pushes") ? [] : ["moved-by-hand"]),
];

export interface Enlistment {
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
          traits: [...model.fighter.traits, ...switchedTraits()],
          uuid: uuidOf(subject.actor),
          name: nameOf(subject),
          ...model.grip,
        },
      ];
    }),
  );

  const crowdOn = new Map<string, FighterBody[]>();
  const lampsOf = new Map<Scene.Implementation, Lamp[] | undefined>();
  const face = (from: Subject, to: Subject) => {
    const [self, other, scene] = [fighters.get(from.actor), fighters.get(to.actor), from.token?.parent];
    if (!self || !other || !scene || !from.token || to.token?.parent !== scene) return;
    const [grid, body] = [gridOf(scene), fighterBodyOf(from, from.token, members)];
    const floor = [scene.id, body.level].join();
    const crowd = crowdOn.get(floor) ?? crowdAround(from.token, members);
    crowdOn.set(floor, crowd);
    if (!self.bearings && isPressed(grid, body, crowd)) self.traits = [...self.traits, "pressed"];
    const target = fighterBodyOf(to, to.token, members);
    const map = self !== other && body.level === target.level && isMapRuleOn("cover") ? mapOf(scene) : undefined;
    let cover = map ? coverOf(map, body, target) : "none";
    if (map && cover === "none") {
      const lamps = lampsOf.get(scene) ?? lampsOn(scene);
      lampsOf.set(scene, lamps);
      if (lamps && isInTheDark(map, lamps, { ...body, glow: tokenGlow(from.token) }, target)) cover = "partial";
    }
    (self.bearings ??= {})[other.uuid] = {
      ...bearingOf(grid, body, target, crowd),
      ...(cover !== "none" && { cover }),
    };
  };
  for (const [from, to] of melee) {
    face(from, to);
    if (from.actor !== to.actor) face(to, from);
  }

  for (const source of subjects) {
    const self = fighters.get(source.actor);
    const areas = (self?.abilities ?? []).map(({ moment, area = 0 }) => (moment === "action" ? 0 : area));
    const reach = Math.max(0, ...areas);
    if (!self || reach === 0) continue;
    for (const { actor, token } of subjects) {
      const feet = feetApart(source.token, token);
      if (feet !== undefined && feet <= reach) (self.bearings ??= {})[uuidOf(actor)] ??= { feet };
    }
  }
  const round = subjects.map(({ actor }) => members.get(actor)?.combat.round).find(Boolean) ?? 0;
  return { subjects, participants: [...fighters.values()], round };
}
