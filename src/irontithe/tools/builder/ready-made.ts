// The macro call `importActor({ archetype, xp, name })`: an archetype, advanced along its path.
import { type Fields, normaliseName, readInteger, readText } from "../../../table/engine/input.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { iconPath, systemPath } from "../../../table/system.ts";
import { type Archetype, ARCHETYPES } from "../../advancement/archetypes.ts";
import { loadCatalogue } from "../../advancement/catalogue.ts";
import { alongPath, archetypeName } from "../../advancement/path.ts";
import type { CharacterModel } from "../../models/character.ts";
import { gain, type Learner } from "../../rules/character/advancement.ts";
import { type Draft, fromArchetype, KINDS } from "./draft.ts";
import { outfit } from "./outfit.ts";
import { review } from "./review.ts";

export const artOf = ({ icon }: Pick<Archetype, "icon">) => ({
  img: iconPath(icon),
  prototypeToken: { texture: { src: systemPath(`tokens/${icon}.svg`) } },
});

function archetypeNamed(what = ""): [string, Archetype] {
  const isIt = ([key]: [string, Archetype]) =>
    [key, archetypeName(key)].map(normaliseName).includes(normaliseName(what));
  const found = Object.entries(ARCHETYPES).find(isIt);
  const names = Object.keys(ARCHETYPES).map(archetypeName).join(", ");
  if (!found) throw new Refusal("IRONTITHE.Builder.NoArchetype", { what, names });
  return found;
}

function advanced(draft: Draft, { held }: Learner, { upgrades }: Archetype, earned: number): Draft {
  const { taken, choices } = structuredClone(draft);
  for (const { kind, slug, rank, choices: chosen } of held)
    [taken[`${kind}.${slug}`], choices[`${kind}.${slug}`]] = [rank, [...chosen]];
  for (const [xp, from, to] of upgrades) if (earned >= xp) [taken[`gear.${from}`], taken[`gear.${to}`]] = [0, 1];
  return { ...draft, taken, choices };
}

export async function readyMade(block: Fields): Promise<Fields> {
  const [key, archetype] = archetypeNamed(readText(block, "archetype"));
  const xp = readInteger(block, "xp", 0) ?? 0;
  const name = readText(block, "name")?.trim() || archetypeName(key);
  const img = readText(block, "img");
  const catalogue = await loadCatalogue(game.user, KINDS);
  const blank = new Actor.implementation({ name, type: "character" }).system as CharacterModel;
  const draft = fromArchetype(key, archetype);
  const { learner: novice, coin } = review(draft, blank, catalogue);
  const earned = xp > 0 ? [gain("", "award", xp)] : [];
  const learner = alongPath(archetype, { ...novice, ledger: [...novice.ledger, ...earned] }, catalogue);
  const { actor, kit } = outfit(blank, review(advanced(draft, learner, archetype, xp), blank, catalogue));
  const ledger = learner.ledger.map((entry) => ({ ...entry, id: foundry.utils.randomID() }));
  return {
    name,
    type: "character",
    ...(img ? { img } : artOf(archetype)),
    system: { characteristics: learner.base, coin, kit: { items: kit }, ledger },
    items: actor.toObject().items,
  };
}
