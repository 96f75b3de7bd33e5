import { expect, it } from "vitest";
import { enterTrap } from "../../../../src/irontithe/rules/combat/traps.ts";
import { abilitiesOf, pack } from "../../rules/support.ts";
import { person, rowsOf, verify } from "./bench.ts";

// prettier-ignore
const CASES = {
  "alarm-wire": { does: "" },
  "corpse-puffball": { save: "physique 8", does: "lesserPoison" },
  "falling-net": { save: "agility 8", does: "pinned, prone" },
  "fire-glyph": { save: "agility 9", does: "wounds -12, magical, burning", saved: "wounds -6" },
  "jaw-trap": { save: "agility 7", does: "wounds -6, pinned" },
  "kings-last-breath": { save: "physique 11", does: "greaterPoison, disease" },
  "poisoned-dart": [{ target: { defense: 9 }, does: "wounds -6, lesserPoison" }, { target: { defense: 10 }, does: "" }],
  "quicklime-sack": { save: "agility 8", does: "wounds -6, past armour, blinded for 3", saved: "wounds -3" },
  "rockfall": { save: "agility 8", does: "wounds -12", saved: "wounds -6" },
  "sappers-mine": { save: "agility 11", does: "wounds -40, pushed 15, prone", saved: "wounds -20" },
  "scything-blade": { save: "agility 9", does: "wounds -15, bleeding" },
  "spiked-pit": { save: "agility 8", does: "wounds -12, prone" },
  "swinging-log": { save: "agility 8", does: "wounds -10, pushed 10, prone" },
  "vraxxal-storm-plate": { save: "physique 11", does: "wounds -24, magical, past armour, stunned +2", saved: "wounds -12" },
  "wailing-skull": { save: "resolve 9", does: "shaken" },
};

const TRAPS = pack("traps");

it("has a case for each of at least a dozen traps", () => {
  expect(Object.keys(TRAPS).sort()).toEqual(Object.keys(CASES));
  expect(Object.keys(TRAPS).length).toBeGreaterThanOrEqual(12);
});

it.each(rowsOf(CASES))("%s does what it says to whoever walks in", (slug, given) => {
  const trap = { ...TRAPS[slug], uuid: slug, abilities: abilitiesOf(slug, TRAPS[slug]) };
  const rule = (ctx, _user, victim) => enterTrap(ctx, victim, [], { trap, steps: [], manner: "heedless", feet: [] });
  verify({ user: person, rule, harms: true }, given);
});
