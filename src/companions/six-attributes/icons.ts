/** By action or by what is rolled. Each is listed in packs/six-attributes/art.yml. */
export const ICONS = {
  roll: "skills",
  focus: "concentration-orb",
  tactics: "flying-flag",
  will: "meditation",
  mysticism: "third-eye",
};
