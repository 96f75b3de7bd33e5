// The card for entering a trap, and the GM's ways to lay and reset one.
import { viewedLevel } from "../../table/compat.ts";
import { feetBetween } from "../../table/engine/geometry/distance.ts";
import { spotOf } from "../../table/engine/geometry/field.ts";
import { type Point, spaceAt, SQUARE_FEET } from "../../table/engine/geometry/grid.ts";
import { hasLineOfEffect } from "../../table/engine/geometry/sight.ts";
import { costOf, entersAt } from "../../table/engine/geometry/steps.ts";
import { type Fields, readChoice, readText } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { notify } from "../../table/i18n.ts";
import type { Intent } from "../../table/intent.ts";
import { bodyOf, gridOf, isSpot } from "../../table/map/bodies.ts";
import { feetPerUnit } from "../../table/map/units.ts";
import type { TokenMove } from "../../table/map/moves.ts";
import { mapOf } from "../../table/map/read-map.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { systemOf } from "../../table/narrow.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import { isItem, type Subject } from "../../table/subjects.ts";
import { iconPath, SYSTEM } from "../../table/system.ts";
import { contextOf, fighterAction } from "../actions/definition.ts";
import { ownIntent } from "../actions/names.ts";
import { neighboursOf } from "../actions/positions.ts";
import { isSet, type PlacedTrap, readTrap, trapsOn } from "../actions/traps.ts";
import { TrapBehavior } from "../models/behaviors.ts";
import { TrapModel } from "../models/items/trap.ts";
import { writeCounter } from "../rules/changes.ts";
import { enterTrap, setTrap, springsUnder, type TrapEntry } from "../rules/combat/traps.ts";
import { counterOf, type Fighter, isGone } from "../rules/fighter.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

/** The first trap that a move enters, and at which step. */
export function firstTrapOn(
  { token, steps, cause }: TokenMove,
  mover: Fighter,
): { trap: PlacedTrap; step: number } | undefined {
  if (!token.parent || !isMapRuleOn("traps")) return undefined;
  return trapsOn(token.parent)
    .filter((trap) => isSet(trap) && (cause === "carried" || springsUnder(mover, trap.system.catches)))
    .map((trap) => ({ trap, step: entersAt(steps, trap.holds) }))
    .filter(({ step }) => step >= 0)
    .sort((a, b) => a.step - b.step)[0];
}

/**
 * What `move` has set off, which ends in the trap. It is worked out as its turn comes, since those who moved at the
 * same time may have noticed or sprung the trap meanwhile. `wasKnown` is of the time of the move.
 */
export async function trapIntent(
  mover: Subject,
  move: TokenMove,
  uuid: string,
  wasKnown: boolean,
): Promise<Intent | undefined> {
  const { token, steps, beyond = [], cause } = move;
  const [scene, on] = [token.parent, steps.at(-1)];
  const placed = scene && trapsOn(scene).find((one) => one.uuid === uuid && isSet(one));
  if (!scene || !on || !placed) return undefined;
  const { abilities } = await readTrap(placed);
  const [map, widest] = [mapOf(scene), Math.max(0, ...abilities.map(({ area = 0 }) => area))];
  const near = neighboursOf(widest > 0 ? token : null).flatMap((subject) => {
    const fighter = preparedModelOf(subject.actor)?.fighter;
    if (!subject.token || subject.actor === mover.actor || !fighter || isGone(fighter)) return [];
    const body = bodyOf(subject.token);
    const feet = feetBetween(map.grid, on, body);
    return feet <= widest && hasLineOfEffect(map, on, body) ? { subject, feet } : [];
  });
  const manner =
    wasKnown || cause === "carried" ? "heedless" : placed.system.state === "noticed" ? "warned" : "unaware";
  const whole = costOf(map, [...steps, ...beyond]).feet;
  const spared = cause !== "carried" ? steps.map((_, step) => whole - costOf(map, steps.slice(0, step + 1)).feet) : [];
  const options = { trap: uuid, manner, spared, steps: steps.map(spotOf), feet: [0, ...near.map(({ feet }) => feet)] };
  return ownIntent("enterTrap", [mover], [mover, ...near.map(({ subject }) => subject)], options, "public");
}

function trapIn(options: Fields, { token }: Subject): PlacedTrap {
  const placed = token?.parent && trapsOn(token.parent).find(({ uuid }) => uuid === readText(options, "trap"));
  if (!placed) throw new Refusal("IRONTITHE.Trap.Refusal.Gone");
  return placed;
}

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Set on one who has stopped short of the last trap that they met. */
const WARY = "encounter:wary";

export const ENTERING_TRAP = fighterAction<TrapEntry>({
  gmOnly: true,
  untargeted: true,
  async plan({ actor, options }) {
    const { name, img, ...trap } = await readTrap(trapIn(options, actor));
    const steps = listIn(options.steps).filter(isSpot);
    const manner = readChoice(options, "manner", ["unaware", "warned", "heedless"] as const) ?? "unaware";
    const input = {
      trap,
      steps,
      manner,
      feet: listIn(options.feet).map(Number),
      spared: listIn(options.spared).map(Number),
    };
    return { title: name, img, abilities: trap.abilities, field: steps, input };
  },
  play(run, roles, entry) {
    const ctx = contextOf(run, roles);
    const stopped = enterTrap(ctx, roles.actor, roles.targets, entry);
    writeCounter(ctx, roles.actor, WARY, Number(stopped), "cost");
    return stopped;
  },
  followUp({ actor }, intent) {
    const { actors, options, visibility } = intent;
    const disarming = { ...ownIntent("act", [], [], { action: "disarm-trap" }, visibility), actors };
    const resetting = { ...ownIntent("resetTrap", [], [], { trap: options.trap }, "private"), targets: actors };
    return counterOf(actor, WARY) > 0
      ? { label: "IRONTITHE.Action.disarm-trap.name", intent: disarming }
      : { label: "IRONTITHE.Trap.reset", intent: resetting };
  },
});

/** Its target is whoever sprang the trap, whose history keeps the change. */
export const RESETTING_TRAP = fighterAction<string>({
  gmOnly: true,
  immediate: true,
  untargeted: true,
  plan: ({ targets, options }) => ({
    title: "IRONTITHE.Trap.reset",
    img: iconPath("wolf-trap"),
    input: trapIn(options, firstActor(targets)).uuid,
  }),
  play(run, roles, uuid) {
    setTrap(contextOf(run, roles), roles.actor, { uuid }, "armed");
    run.lines?.push({ type: "note", who: "", text: { key: "IRONTITHE.Trap.isReset" } });
  },
});

/** A trap item that is dropped on the map becomes a region of one space, which only the GM sees. */
export async function layTrap(uuid: string, point: Point): Promise<void> {
  const [item, scene]: [unknown, Scene.Implementation | null] = [await fromUuid(uuid), canvas.scene];
  if (!scene || !isItem(item) || !systemOf(item, TrapModel)) return;
  const grid = gridOf(scene);
  const { x, y } = grid.kind === "gridless" ? point : spaceAt(grid, point);
  const { size } = grid;
  const { level, elevation = 0 }: { level?: string; elevation?: number } = viewedLevel();
  const region: object = {
    color: "#a3161c",
    shapes: [
      grid.kind === "squares"
        ? { type: "rectangle", x: x - size / 2, y: y - size / 2, width: size, height: size }
        : { type: "circle", x, y, radius: size / 2 },
    ],
    elevation: { bottom: null, top: elevation + SQUARE_FEET / feetPerUnit(scene) },
    visibility: CONST.REGION_VISIBILITY.GAMEMASTER,
    behaviors: [{ type: "trap", name: item.name, system: { trap: uuid } }],
    ...(level && { levels: [level] }),
  };
  await scene.createEmbeddedDocuments("Region", [{ ...region, name: item.name }]);
  notify("info", { key: "IRONTITHE.Trap.laid", slots: { what: item.name } });
}

/** Everyone sees a trap's region once it is known. When it is armed again, the region is shown as it was before. */
export async function showTrap(behavior: RegionBehavior.Implementation): Promise<void> {
  const [region, system] = [behavior.parent, systemOf(behavior, TrapBehavior)];
  if (!region || !system) return;
  const before: unknown = foundry.utils.getProperty(region, `flags.${SYSTEM}.visibility`);
  const isShown = typeof before === "number";
  if (isShown === (system.state !== "armed")) return;
  const [visibility, kept] = isShown ? [before, null] : [CONST.REGION_VISIBILITY.ALWAYS, region.visibility];
  const changes: object = { visibility, flags: { [SYSTEM]: { visibility: kept } } };
  await region.update(changes);
}
