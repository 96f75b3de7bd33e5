/** By action, for what has no item to lend a picture. Each is listed in packs/two-kingdoms/art.yml. */
export const ICONS = {
  unarmed: "high-punch",
  pin: "grab",
  throw: "falling",
  disarm: "drop-weapon",
  escape: "breaking-chain",
  check: "two-coins",
  fall: "falling",
  poison: "poison-bottle",
  treat: "arm-bandage",
  fightThroughPain: "lungs",
  regatherStrength: "lungs",
  pullThrough: "lungs",
  rest: "meditation",
  newSession: "two-coins",
};
