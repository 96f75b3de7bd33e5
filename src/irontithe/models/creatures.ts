// The creature that a summons names.
import { ownPack } from "../../table/packs.ts";
import { SYSTEM } from "../../table/system.ts";
import { type Ability, summonsOf } from "../rules/abilities/ability.ts";
import { slugOf } from "./items/base.ts";

/** On the regions and actors that stand for a zone or a summons: which one. */
export const PLACED_FLAG = `flags.${SYSTEM}.placed`;

const OPEN_PACKS = ["spells", "relics"].map((name) => `${SYSTEM}.${name}`);

type Summoning = Pick<Ability, "results">;

/** The slugs of the creatures that the system's spells and relics summon. Creatures' own powers do not count. */
async function shippedSummons(): Promise<string[]> {
  const packs = game.packs.filter(({ collection }) => OPEN_PACKS.includes(collection));
  const wanted: object = { fields: ["system.results", "system.abilities"] };
  const indexes = await Promise.all(packs.map((pack) => pack.getIndex(wanted)));
  return indexes
    .flatMap(({ contents }) => contents as { system?: Summoning & { abilities?: Summoning[] } }[])
    .flatMap(({ system = {} }) => [system, ...(system.abilities ?? [])].flatMap(summonsOf))
    .map(slugOf);
}

/**
 * The world's creature of that name, or else the bestiary's. A summoner's players get its sheet, and can write any name
 * into their own spells. So theirs must be one that they may observe, or that a shipped spell or relic summons.
 */
export async function findCreature(what: string, summoner: Actor.Implementation) {
  const isIt = ({ name = "", type }: { name?: string; type?: unknown }) =>
    type === "creature" && slugOf(name) === slugOf(what);
  const players = game.users.filter((user) => !user.isGM && summoner.testUserPermission(user, "OWNER"));
  const isOpen = (actor: Actor.Implementation) =>
    players.length === 0 || players.some((user) => actor.testUserPermission(user, "OBSERVER"));
  const own = game.actors.find(
    (actor) => isIt(actor) && !foundry.utils.getProperty(actor, PLACED_FLAG) && isOpen(actor),
  );
  const mayDraw = !own && (players.length === 0 || (await shippedSummons()).includes(slugOf(what)));
  const found = mayDraw ? (await ownPack("bestiary")?.getIndex())?.find(isIt) : own;
  return found?.name ? { name: found.name, uuid: found.uuid } : undefined;
}
