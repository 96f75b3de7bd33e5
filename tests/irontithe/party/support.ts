import { eat } from "../../../src/irontithe/rules/party/meals.ts";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { minutesOfRest } from "../../../src/irontithe/rules/time/rest.ts";
import { play } from "../rules/support.ts";

export const hoursOfRest = (party) => minutesOfRest({ house: HOUSE }, party, "long") / 60;

export function rationsEaten(eater, days) {
  const provisions = { larder: { [eater.uuid]: { id: "rations", quantity: 10 } }, eats: true };
  const meals = Array.from({ length: days }, () => play([eater], [], (ctx) => eat(ctx, [eater], provisions)));
  return meals
    .flatMap(({ changes }) => changes)
    .reduce((sum, { group, delta }) => sum - (group === "stock" ? delta : 0), 0);
}
