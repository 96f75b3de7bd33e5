// The cards that the map posts by itself: entering a zone, and a light that burns out.
import { readText } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { iconPath } from "../../table/system.ts";
import { contextOf, fighterAction } from "../actions/definition.ts";
import { modelOf } from "../actions/enlist.ts";
import { standingZones } from "../actions/zones.ts";
import { isBurntOut, putOut } from "../rules/abilities/light.ts";
import { isTagged } from "../rules/abilities/nature.ts";
import { shiftStock } from "../rules/changes.ts";
import { effectOf } from "../rules/fighter.ts";
import { feelZone } from "../rules/time/zones.ts";

const enterZone = fighterAction<string>({
  gmOnly: true,
  untargeted: true,
  plan({ options }) {
    const zone = standingZones().find(({ tie }) => tie === readText(options, "zone"));
    if (!zone) throw new Refusal("IRONTITHE.Map.Refusal.ZoneGone");
    const { ability, owner, tie } = zone;
    return { title: ability.name, img: ability.img, bystanders: [owner], abilities: [ability], input: tie };
  },
  play: (run, roles, tie) => roles.targets.some((target) => feelZone(contextOf(run, roles), target, tie)),
});

const burnOut = fighterAction<{ id: string; now: number; spent?: string }>({
  gmOnly: true,
  untargeted: true,
  immediate: true,
  terse: true,
  plan({ actor, options }) {
    const [{ fighter, granted }, id] = [modelOf(actor), readText(options, "effect") ?? ""];
    const { label = id, img = iconPath("d10"), about } = effectOf(fighter, id) ?? {};
    const spent = granted.find(({ ability }) => ability.id === about && isTagged(ability, "burns-away"))?.item.id;
    return { title: label, img, input: { id, now: game.time.worldTime, spent: spent ?? undefined } };
  },
  play(run, roles, { id, now, spent }) {
    const [ctx, effect] = [contextOf(run, roles), effectOf(roles.actor, id)];
    if (!effect || !isBurntOut(effect, now)) return false;
    putOut(ctx, roles.actor, effect, now);
    if (spent) shiftStock(ctx, roles.actor, spent, -1);
    return true;
  },
});

export const SCENERY_EVENTS = { enterZone, burnOut };
