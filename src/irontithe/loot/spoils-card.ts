// The card that lists what the defeated hold. It is drawn from their actors, so it follows each taking and each Undo.
import { narrate } from "../../table/cards/narrate.ts";
import { cardId } from "../../table/encounters/events.ts";
import { encounterModelOf } from "../../table/encounters/model.ts";
import { isHidden } from "../../table/encounters/roster.ts";
import { sum } from "../../table/engine/lists.ts";
import { fillTemplate } from "../../table/html.ts";
import { localize, warnIfRefused } from "../../table/i18n.ts";
import { rounded } from "../../table/sheets/numbers.ts";
import { uuidOf } from "../../table/subjects.ts";
import { iconPath, SYSTEM } from "../../table/system.ts";
import { askFor, coinOf, goodsOf, isLootable, ownCharacter, quantityOf, requireCharacter } from "../actions/loot.ts";
import { awardXp } from "../advancement/calls.ts";
import { combatantSide } from "../models/membership.ts";
import { askAmount } from "../sheets/actor/giving.ts";
import { withCount, nameOfHolder } from "./deal.ts";
import { type Spoils, spoilsOn } from "./spoils.ts";
import { theStash } from "./stash.ts";

/** The least that the rulebook gives for an expedition. */
const USUAL_XP = 25;

const uuidsOf = (combatants: Combatant.Implementation[]) => [
  ...new Set(combatants.flatMap(({ actor }) => (actor ? uuidOf(actor) : []))),
];

export async function postSpoils(combat: Combat.Implementation): Promise<void> {
  if (encounterModelOf(combat).ruleset !== SYSTEM) return;
  const { party = [], adversaries = [] } = Object.groupBy(combat.combatants, combatantSide);
  const fallen = adversaries.filter((one) => one.actor?.type === "creature" && one.isDefeated && !isHidden(one));
  const _id = cardId(combat.id ?? "", "l");
  if (fallen.length === 0 || game.messages.has(_id)) return;
  const spoils = {
    fallen: uuidsOf(fallen),
    marked: uuidsOf(fallen.filter(({ actor }) => actor && !isLootable(actor))),
    victors: uuidsOf(party.filter(({ actor }) => actor?.type === "character")),
  };
  const content = `<div class="${SYSTEM} action-card" data-spoils="${_id}">${localize("IRONTITHE.Loot.Spoils")}</div>`;
  await narrate(_id, content, { flags: { [SYSTEM]: { spoils } } });
}

function spoilsView({ fallen, victors }: Spoils) {
  const coins = rounded(sum(fallen.map((actor) => coinOf(actor) ?? 0)));
  const rows = fallen.flatMap((actor) =>
    goodsOf(actor).map((item) => ({
      ...{ from: uuidOf(actor), item: item.id, img: item.img, holder: nameOfHolder(actor) },
      what: withCount(item, quantityOf(item) ?? 0),
    })),
  );
  const any = coins > 0 || rows.length > 0;
  return { img: iconPath("chest"), coins, rows, any, awards: game.user.isGM && victors.length > 0 };
}

/** The GM needs no character of their own to share things out. */
const actingIn = ({ victors, fallen }: Spoils) =>
  ownCharacter() ?? [...victors, ...fallen].find(({ isOwner }) => isOwner) ?? requireCharacter();

async function act(spoils: string, { loot, from, item }: DOMStringMap): Promise<unknown> {
  const found = spoilsOn(spoils);
  if (!found) return undefined;
  if (loot === "split") return askFor("splitCoin", actingIn(found), { spoils });
  if (loot === "stash") return askFor("takeAll", actingIn(found), { spoils, to: uuidOf(await theStash()) });
  if (loot === "take") {
    const actor = requireCharacter();
    return askFor("give", actor, { spoils, from, item, to: uuidOf(actor) });
  }
  const xp = await askAmount("IRONTITHE.Loot.Award", localize("IRONTITHE.Loot.XpEach"), USUAL_XP);
  return xp && awardXp({ actors: found.victors, xp, reason: localize("IRONTITHE.Loot.Spoils") });
}

const copies = new Set<WeakRef<HTMLElement>>();
const drawn = new WeakMap<HTMLElement, string>();

async function paintSpoils(copy: HTMLElement): Promise<void> {
  const spoils = spoilsOn(copy.dataset.spoils);
  if (!spoils) return;
  const html = await fillTemplate("irontithe/loot/spoils", spoilsView(spoils));
  if (drawn.get(copy) !== html) copy.innerHTML = html;
  drawn.set(copy, html);
}

const repaint = foundry.utils.debounce(() => {
  for (const reference of copies) {
    const copy = reference.deref();
    if (copy) void paintSpoils(copy);
    else copies.delete(reference);
  }
}, 20);
for (const hook of ["updateActor", "deleteActor", "deleteToken", "createItem", "updateItem", "deleteItem"] as const)
  Hooks.on(hook, () => repaint());

export function drawSpoils(copy: HTMLElement): Promise<void> {
  copies.add(new WeakRef(copy));
  copy.addEventListener("click", ({ target, detail }) => {
    const button = (target as Element).closest<HTMLElement>("[data-loot]");
    // The second half of a double click would take whatever has moved under the pointer.
    if (button && detail < 2) void warnIfRefused(() => act(copy.dataset.spoils ?? "", button.dataset));
  });
  return paintSpoils(copy);
}
