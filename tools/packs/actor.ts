import type { TokenSide } from "../art/draw.ts";
import { type Data, merge } from "../data.ts";
import { type Context, type Document, type Entry, members, sortAt } from "./entry.ts";
import { buildItem, buildTyped } from "./item.ts";
import { asData, asList, asText } from "./shape.ts";

const DISPLAY = { hover: 30, owner: 40 };
const DISPOSITION = { hostile: -1, neutral: 0, friendly: 1 };
const SQUARES = new Map<unknown, number>([
  ["large", 2],
  ["giant", 3],
]);

const hasPrice = ({ system }: Data) => "price" in asData(system, "system");

function sideOf(disposition: unknown, tier: unknown): TokenSide {
  if (disposition === DISPOSITION.hostile) return tier === "boss" ? "boss" : "foe";
  return disposition === DISPOSITION.friendly ? "friend" : "neutral";
}

export function buildActor(entry: Entry, context: Context): Document & { prototypeToken: Data } {
  const { items, token = {}, tint, linked, bars, ownership = {}, ...data } = entry.data;
  const actor = buildTyped("Actor", { ...entry, data }, context);
  const isContainer = data.type === "container";
  const isCharacter = data.type !== "creature" && !isContainer && data.foe !== true;
  const { primaryTokenAttribute, secondaryTokenAttribute } = context.manifest;
  const usualBars = isContainer ? [] : [primaryTokenAttribute, secondaryTokenAttribute];
  const [first = null, second = null] = bars ? asList(bars, "bars") : usualBars;
  const actorLink = linked ?? (isCharacter || isContainer);
  const squares = SQUARES.get(data.size) ?? 1;
  const usual = isCharacter ? DISPOSITION.friendly : DISPOSITION[isContainer ? "neutral" : "hostile"];
  const { disposition = usual } = asData(token, "token");

  const prototypeToken = merge(
    {
      name: actor.name,
      texture: { src: context.art.token(asText(data.icon, "icon"), tint, sideOf(disposition, data.tier)) },
      width: squares,
      height: squares,
      // Foundry turns a token to face the way it moves, which would stand the art on its head.
      lockRotation: true,
      actorLink,
      sight: { enabled: isCharacter },
      disposition,
      displayName: DISPLAY.hover,
      displayBars: DISPLAY.owner,
      bar1: { attribute: first },
      bar2: { attribute: second },
    },
    asData(token, "token"),
  );

  // A character's maxima are derived, so only a creature's bars can be written as one number.
  for (const bar of data.type === "creature" ? ["bar1", "bar2"] : []) {
    const key = String(asData(prototypeToken[bar], `token.${bar}`).attribute);
    const max = actor.system[key];
    if (typeof max === "number") actor.system[key] = { value: max, max };
  }

  const owned = members(asList(items, "items"), "Item", entry.id, context);
  const built = owned.map((item, index) => ({ ...buildItem(item, context), sort: sortAt(index) }));
  // A ready character's gear came out of its starting purse, so the builder may trade it back.
  if (data.type === "character") actor.system.kit = { items: built.filter(hasPrice).map(({ _id }) => _id) };
  return { ...actor, ownership, prototypeToken, items: built };
}
