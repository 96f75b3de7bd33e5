// What anyone can do. These are abilities like any other, with their names and text in the language file.
import type { Ability, HeldAbility } from "./ability.ts";
import { MELEE_REACH } from "../combat/weapons.ts";

const ACTIONS = {
  "size-up": {
    ap: "@house.sizeUpAp",
    when: "!self:pressed",
    until: "used",
    modifiers: [
      { stat: "toHit", edge: "advantage", when: "melee" },
      { stat: "damage", value: "@physique", when: "melee" },
    ],
  },
  aim: {
    ap: "@house.aimAp",
    until: "used",
    modifiers: [
      { stat: "toHit", edge: "advantage", when: "ranged" },
      { stat: "damage", value: "@awareness", when: "ranged" },
    ],
  },
  sprint: { ap: "1", when: "!self:pinned !self:grappled", procedure: "sprint" },
  "reactive-stance": { ap: "1", when: "!self:reactive-stance", tags: "mental", grants: "reactive-stance", turns: 1 },
  hold: { when: "self:fighting", tags: "mental", procedure: "hold" },
  disengage: { when: "!self:pinned !self:grappled", target: "enemies", area: MELEE_REACH, procedure: "disengage" },
  search: { ap: "1", tags: "mental", target: "enemies", only: "other:hidden", procedure: "search" },
  "disarm-trap": { ap: "@house.fullActionAp", skill: "thieving", procedure: "disarm-trap" },
  reload: { when: "self:fighting", procedure: "reload" },
  "stand-up": { ap: "1", when: "self:prone", results: [{ do: "cure", what: "prone" }] },
  grapple: {
    ap: "@house.fullActionAp",
    target: "chosen",
    test: "contest",
    skill: "brawling",
    defence: "brawling",
    results: [{ do: "condition", what: "grappled" }],
  },
  "tear-free": { ap: "1", when: "self:pinned|self:grappled", skill: "escapology", procedure: "tear-free" },
  "swap-weapon": { ap: "@house.fullActionAp", when: "self:fighting" },
  "retrieve-weapon": {
    ap: "1",
    when: "self:disarmed|self:dropped",
    results: [
      { do: "cure", what: "disarmed" },
      { do: "dispel", what: "dropped" },
    ],
  },
  extinguish: {
    ap: "@house.extinguishAp",
    when: "other:burning",
    tags: "or-self",
    target: "chosen",
    only: "other:burning other:ally",
    results: [{ do: "cure", what: "burning" }],
  },
  stabilise: { ap: "1", target: "chosen", only: "other:down", results: [{ do: "stabilise" }] },
  rouse: { when: "self:unconscious self:stirring", tags: "helpless", procedure: "rouse" },
  mount: {
    when: "!self:mounted",
    tags: "move or-self",
    target: "chosen",
    only: "other:steed|other:self !other:gone",
    grants: "mounted",
    until: "dismissed",
    procedure: "mount",
  },
  dismount: { when: "self:mounted", results: [{ do: "dispel", what: "mount" }] },
} satisfies Record<string, Partial<Ability>>;

const basic = (slug: string, terms: Partial<Ability>): HeldAbility => ({
  id: slug,
  slug,
  name: `IRONTITHE.Action.${slug}.name`,
  text: `IRONTITHE.Action.${slug}.text`,
  moment: "action",
  ...terms,
});

export const BASIC_ACTIONS = Object.entries(ACTIONS).map(([slug, terms]) => basic(slug, terms));
export const SWAP = basic("swap-weapon", ACTIONS["swap-weapon"]);

/** A creature's Fear rating, as the aura that each foe must face once an encounter. */
export const fearAura = (rating: number): HeldAbility => ({
  id: "fear",
  slug: `fear-${rating}`,
  name: "IRONTITHE.Condition.fear",
  moment: "aura",
  target: "enemies",
  uses: 1,
  per: "encounter",
  test: "resist",
  tn: String(rating),
  defence: "resolve",
  tags: "fear",
  control: true,
  results: [{ do: "condition", what: "fear" }],
});
