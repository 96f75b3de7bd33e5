// The bestiary's sources as fighters, put together as the data models do it.
import { INTERRUPTS } from "../../../../src/irontithe/rules/abilities/ability.ts";
import { fearAura } from "../../../../src/irontithe/rules/abilities/basic-actions.ts";
import { abilitiesOf, creature, pack } from "../../rules/support.ts";

const joins = ({ moment }) => moment === "rider" || moment === "boost";

export const spellsOf = ({ items }) =>
  items.flatMap((item) => (typeof item === "string" && item.startsWith("spells/") ? item.split("/")[1] : []));

/** Every ability of an entry. An attack holds its riders and boosts as `extras`. */
export function powersOf({ items, fear }) {
  const written = items.flatMap((item) => {
    const named = item.abilities?.map((ability) => ({ name: item.name, ...ability }));
    const all = abilitiesOf("own", { abilities: named });
    return all.map((ability) => (ability.test === "attack" ? { ...ability, extras: all.filter(joins) } : ability));
  });
  return fear ? [...written, { ...fearAura(fear), name: "Fear" }] : written;
}

export function spawn(entry, more) {
  const abilities = powersOf(entry).filter((ability) => !joins(ability));
  const stated = abilities.map(({ extras, ...ability }) => ability);
  const made = creature({ mitigation: 0, ...entry, ...entry.characteristics, abilities: stated, ...more });
  for (const slug of spellsOf(entry)) made.skills[pack("spells")[slug].discipline] = 0;
  for (const { id, moment } of made.abilities) if (INTERRUPTS.includes(moment)) made.standing[id] = "always";
  return made;
}
