// What each creature's abilities do, by creature and ability. Beyond the fields that bench.ts explains:
//   hit      an attack's To-Hit bonus. Attacks and actions cost 1 AP and reach "1 at 5" unless they say otherwise.
//   by       the attack that shows a trait at work. A rider or boost goes with its own.
//   struck   what the target does to the creature: "melee", "ranged", "miss", "blast" or "spell", for `blow` damage
//            (10 unless given), with any `tags`.
//   turn     whose turn starts: "own" or "target". An aura is felt as the target's does.
import { FACE } from "./bench.ts";

const hits = (hit, flat, more) => ({ hit, does: `wounds -${FACE + flat}`, ...more });
const having = (condition) => ({ stacks: { [condition]: 1 } });
const kin = (trait) => ({ ally: true, traits: [trait] });
const fear = (rating) => ({
  ...{ at: "enemies", feet: 60, save: `resolve ${rating}` },
  does: `fear, re-test ${rating}, control, once/encounter`,
});
const counters = (more) => ({ struck: "spell", blow: 0, does: "offers counter-cast", ...more });
const FELLED = { struck: "melee", own: { left: 1 } };

// prettier-ignore
export const CASES = {
  "barrow-skeleton": {
    "Rusted Sword": hits(2, 1),
    "Bare Bones": [{ struck: "ranged", does: "own wounds -4" }, { struck: "melee", tags: ["piercing"], does: "own wounds -4" }, { struck: "melee", blow: 8, does: "own wounds -7" }],
  },
  "plague-corpse": {
    "Swollen Fists": hits(1, 2),
    "Will Not Lie Down": [{ struck: "melee", blow: 20, does: "own wounds -9, once/encounter" }, { struck: "melee", blow: 20, tags: ["fire"], does: "own wounds -10" }],
  },
  "ghoul": {
    "Claws": hits(3, 2),
    "Grave Chill": { save: "physique 6", does: "wounds -8, stunned, once/turn", saved: "wounds -8" },
    "Feeding Bite": { hit: 3, ap: 2, own: { left: 5 }, does: "wounds -14, own wounds +7" },
  },
  "gallows-wraith": {
    "Fear": fear(4),
    "Noose-Cold Touch": { hit: 3, does: "wounds -6, magical, past armour" },
    "Bodiless": [{ struck: "melee", does: "own wounds -5" }, { struck: "spell", does: "own wounds -10" }],
  },
  "crypt-countess": {
    "Talons": hits(4, 3),
    "Red Kiss": { hit: 4, ap: 2, own: { left: 5 }, does: "wounds -14, own wounds +14" },
    "Beckon": { at: "1 at 30", save: "resolve 7", does: "pulled 15, charmed for 1, control, once/turn" },
  },
  "barrow-king": {
    "Fear": fear(5),
    "Black Iron Sword": hits(5, 6),
    "Grave Wind": { ap: 2, at: "enemies in 15", save: "physique 8", does: "wounds -12, magical, fatigued for 2, once/turn", saved: "wounds -6" },
    "Oath Beyond Death": [{ at: "allies in 30", target: kin("undead"), does: "toHit +2, for 1" }, { at: "allies in 30", target: kin("cultist"), does: "" }],
  },

  "soot-imp": {
    "Spat Coal": hits(2, 1, { at: "1 at 30" }),
    "Goes Up": [{ ...FELLED, save: "agility 7", does: "burning, own wounds -1", saved: "own wounds -1" }, { ...FELLED, struck: "ranged", save: "agility 7", does: "own wounds -1", saved: "own wounds -1" }],
  },
  "pit-hound": {
    "Furnace Jaws": hits(3, 2),
    "Belch of Cinders": { ap: 2, at: "all in 15", save: "agility 7", does: "wounds -12, magical, once/encounter", saved: "wounds -6" },
  },
  "debt-collector": {
    "Quill": hits(2, 0),
    "Interest": [{ struck: "spell", does: "wounds -3, own wounds -7" }, { struck: "melee", does: "own wounds -9" }],
  },
  "flayer-of-the-ninth-stair": {
    "Flensing Knives": hits(4, 3),
    "Peel": { save: "physique 6", does: "wounds -9, bleeding, once/turn", saved: "wounds -9" },
    "Hooked Chain": { hit: 4, at: "1 at 30", does: "wounds -6, pulled 25" },
  },
  "the-furnace-duke": {
    "Fear": fear(6),
    "Slag Hammer": hits(5, 6, { at: "1 at 10" }),
    "Open the Grate": { ap: 3, at: "all in 10 at 40", save: "agility 8", does: "wounds -12, magical, burning, once/turn", saved: "wounds -6" },
    "Smelter’s Heat": { at: "enemies in 10", does: "wounds -3" },
  },

  "stub-horn-skulker": {
    "Flint Spear": hits(2, 0),
    "Thrown Dart": hits(2, 0, { at: "1 at 40" }),
    "Many Small Holes": { by: "Flint Spear", pressing: 2, does: "wounds -9, rolled advantage" },
  },
  "horned-raider": {
    "Notched Axe": hits(3, 2),
    "Headlong Butt": { hit: 3, does: "wounds -6, once/turn" },
    "Bowled Over": { save: "physique 7", does: "wounds -6, prone", saved: "wounds -6" },
    "Blood Frenzy": { by: "Notched Axe", own: { left: 15 }, does: "wounds -10" },
  },
  "tusker": {
    "Stone Maul": hits(3, 3),
    "Pig-Headed Fury": { struck: "melee", does: "own wounds -8, own damage:melee +3, own damage:ranged +3, own until used" },
  },
  "herd-seer": {
    "Skull Staff": hits(2, 0),
    "Foreseen": { struck: "melee", does: "rolled disadvantage, own wounds -9, once/turn" },
  },
  "bull-of-the-stones": {
    "Gore": hits(4, 4),
    "Toss": { save: "physique 8", does: "wounds -10, pushed 15, prone, once/turn", saved: "wounds -10" },
    "Reaping Axe": { hit: 4, ap: 2, at: "3 at 10", does: "wounds -14" },
  },
  "mother-of-herds": {
    "Antler Crown": hits(5, 6, { at: "1 at 10" }),
    "Black Milk": [{ at: "allies in 30", target: kin("beastman"), does: "wounds +5" }, { at: "allies in 30", target: kin("beast"), does: "" }],
    "Birthing Scream": { at: "enemies in 30", save: "resolve 8", does: "shaken for 2, once/encounter" },
  },

  "gibbering-spawn": {
    "Wrong Mouths": hits(2, 0),
    "Babble": { at: "enemies in 5", does: "roll -1, for 1" },
  },
  "vitriol-ooze": {
    "Engulfing Lobe": { hit: 3, does: "wounds -8, past armour" },
    "Splash": [{ struck: "melee", does: "wounds -2, own wounds -10" }, { struck: "ranged", does: "own wounds -10" }],
  },
  "stone-eye-cockerel": {
    "Beak": hits(3, 2),
    "Flint Stare": [
      { ap: 2, at: "1 at 30", save: "physique 6", does: "frozen for 1, control, once/turn" },
      { ap: 2, at: "1 at 30", target: having("blinded"), does: "refused WrongTarget" },
    ],
  },
  "bog-troll": {
    "Long Claws": hits(4, 4, { at: "1 at 10" }),
    "Hurled Stump": { hit: 3, ap: 2, at: "1 at 40", does: "wounds -14" },
    "Knitting Flesh": [{ turn: "own", own: { left: 20 }, does: "own wounds +6" }, { turn: "own", own: having("burning"), does: "own wounds -6" }],
  },
  "well-lurker": {
    "Tentacle": hits(4, 1, { at: "1 at 20" }),
    "Coil": { save: "agility 7", does: "wounds -7, grappled", saved: "wounds -7" },
    "Beak": hits(4, 3),
    "Fed to It": [{ target: having("grappled"), does: "wounds -15" }, { does: "wounds -9" }],
  },
  "fen-hydra": {
    "Snapping Head": hits(5, 5, { at: "1 at 15" }),
    "Marsh Breath": { ap: 2, at: "enemies in 20", save: "physique 8", does: "lesserPoison, once/encounter" },
    "Two for Every One": [
      { turn: "own", own: { left: 20 }, does: "own wounds +10" },
      { turn: "own", own: having("burning"), does: "own wounds -6" },
      { struck: "melee", pressing: 3, does: "own wounds -7, rolled advantage" },
    ],
  },

  "hooded-initiate": {
    "Wavy Knife": hits(2, 0),
    "Blood Offering": [{ does: "wounds -12, own wounds -4" }, { target: { defense: 20 }, does: "own wounds -4" }],
  },
  "ash-priest": { "Ritual Knife": hits(2, 0), "Reads the Smoke": counters() },
  "flagellant": {
    "Barbed Scourge": hits(3, 2),
    "Ecstasy": [
      { by: "Barbed Scourge", own: { left: 16 }, target: { defense: 11 }, does: "wounds -8" },
      { struck: "melee", blow: 16, does: "own wounds -16, own toHit +2, own ap each turn +1" },
    ],
  },
  "temple-strangler": {
    "Knotted Cord": hits(4, 1),
    "Throttle": { save: "physique 7", does: "wounds -7, grappled, silenced for 1, once/turn", saved: "wounds -7" },
  },
  "black-hierophant": {
    "Iron Crozier": hits(3, 2),
    "Hears the Weave": counters(),
    "The Flock’s Devotion": { at: "allies in 20", target: kin("cultist"), does: "damage +2, for 1" },
  },

  "vraxxal-mite": { "Needle": hits(2, 0), "Tally Mark": { at: "1 at 30", does: "defense -2, for 1" } },
  "vraxxal-lancer": {
    "Blade Limb": hits(3, 1),
    "Thread of Light": { hit: 3, ap: 2, at: "1 at 80", does: "wounds -18, magical, past armour" },
  },
  "vraxxal-bulwark": {
    "Piston Arm": { hit: 3, does: "wounds -10, pushed 10" },
    "Shared Shell": { at: "allies in 10", target: kin("vraxxal"), does: "mitigation +2, for 1" },
  },
  "vraxxal-cantor": {
    "Shear Tone": { hit: 4, at: "1 at 30", does: "wounds -9, magical" },
    "Proofreader": counters(),
    "Erratum": counters({ blow: 20, does: "offers counter-cast, once/encounter" }),
  },
  "vraxxal-worldwright": {
    "Levelling Arm": hits(5, 7, { at: "1 at 15" }),
    "Make Flat": { ap: 2, at: "all in 20", save: "agility 8", does: "wounds -10, prone, once/turn", saved: "wounds -5" },
    "Restore from Pattern": { ap: 2, at: "self", own: { left: 20, stacks: { burning: 1, pinned: 1, blinded: 1, prone: 1 } }, does: "own wounds +18, own burning -1, own pinned -1, own blinded -1, once/encounter" },
  },

  "votive-light": {
    "Pinprick of Dawn": { hit: 2, at: "1 at 30", does: "wounds -6, magical" },
    "Warm Glow": { does: "wounds +5, once/turn" },
    "Last Flare": { ...FELLED, save: "agility 6", does: "blinded for 1, own wounds -1", saved: "own wounds -1" },
  },
  "gate-cherub": { "Brazen Paw": hits(3, 2), "Turning Sword": { struck: "miss", does: "wounds -6, magical, reaction" } },
  "seraph-of-the-pyre": {
    "Burning Brand": { hit: 4, does: "wounds -9, magical" },
    "Kindle": { save: "agility 7", does: "wounds -9, burning, once/turn", saved: "wounds -9" },
  },
  "archangel-of-the-tally": {
    "Sword of Account": { hit: 6, at: "1 at 10", does: "wounds -12, magical" },
    "Found Wanting": [{ target: having("shaken"), does: "wounds -18" }, { target: { traits: ["daemon"] }, does: "wounds -18" }, { does: "wounds -12" }],
    "The Reading": { at: "enemies in 30", save: "resolve 8", does: "shaken for 2, once/encounter" },
    "Nothing Is Hidden": counters(),
  },

  "thistle-sprite": {
    "Elf-Shot": hits(3, 0, { at: "1 at 40" }),
    "Heavy Lids": { save: "physique 5", does: "wounds -6, fatigued for 2, once/turn", saved: "wounds -6" },
  },
  "redcap": {
    "Billhook": hits(3, 2, { target: { left: 200 } }),
    "Wet the Cap": [
      { by: "Billhook", target: { left: 100 }, does: "wounds -8, rolled advantage" },
      { by: "Billhook", target: { left: 200, ...having("bleeding") }, does: "wounds -8, rolled advantage" },
    ],
    "Iron Boots": { hit: 3, target: { left: 200 }, does: "wounds -6, ap each turn -1, for 1, once/turn" },
  },
  "millpond-hag": {
    "Weedy Fingers": hits(3, 1),
    "Come to the Water": { at: "1 at 60", save: "resolve 7", does: "pulled 20, prone, control, once/turn" },
  },
  "gallows-oak": {
    "Hanging Bough": hits(4, 6, { at: "1 at 15" }),
    "Heaving Roots": { at: "enemies in 15", save: "agility 5", does: "pinned for 1" },
    "Old Dry Wood": { turn: "own", own: having("burning"), does: "own wounds -12" },
  },
  "lord-of-the-wild-hunt": {
    "Boar Spear": hits(5, 5, { at: "1 at 10" }),
    "Yew Bow": hits(5, 3, { at: "1 at 120" }),
    "The Horn": { ap: 2, at: "enemies in 60", save: "resolve 7", does: "fear, re-test 7, control, once/encounter" },
    "Run to Ground": { by: "Boar Spear", target: having("fear"), does: "wounds -17" },
  },

  "grey-wolf": {
    "Bite": hits(2, 0),
    "Drag Down": [
      { pressing: 2, save: "physique 6", does: "wounds -6, prone, rolled advantage, once/turn", saved: "wounds -6, rolled advantage" },
      { save: "physique 6", does: "wounds -6", saved: "wounds -6" },
    ],
  },
  "granary-rats": {
    "Hundred Teeth": { hit: 2, does: "wounds -5, past armour" },
    "Swarm": [{ struck: "melee", blow: 6, does: "own wounds -3" }, { struck: "blast", blow: 6, does: "own wounds -6" }],
  },
  "wild-boar": {
    "Tusks": hits(3, 2),
    "Charge": { does: "wounds -13, once/turn" },
    "Up the Spear": { ...FELLED, save: "agility 7", does: "wounds -8, own wounds -1", saved: "own wounds -1" },
  },
  "barn-spider": {
    "Fangs": hits(3, 1),
    "Venom": [
      { target: having("pinned"), save: "physique 8", does: "wounds -7, lesserPoison", saved: "wounds -7" },
      { save: "physique 8", does: "wounds -7", saved: "wounds -7" },
    ],
    "Web": { at: "1 at 30", save: "agility 7", does: "pinned, once/turn" },
  },
  horse: {
    "Kick": hits(1, 1),
    "Shoulder Aside": { ap: 2, save: "physique 6", does: "prone" },
  },
  "cave-bear": {
    "Swat": hits(4, 4),
    "Crushing Hug": { hit: 4, ap: 2, does: "wounds -15" },
    "Cracked Ribs": { ap: 2, save: "physique 8", does: "wounds -15, grappled, stunned", saved: "wounds -15" },
  },
  "crag-wyvern": {
    "Jaws": hits(5, 6, { at: "1 at 10" }),
    "Sting": hits(5, 3, { ap: 2, at: "1 at 15" }),
    "Black Venom": { ap: 2, save: "physique 8", does: "wounds -9, greaterPoison", saved: "wounds -9" },
    "Downbeat": { at: "all in 15", save: "physique 7", does: "pushed 10, prone, once/turn" },
  },

  "bandit": {
    "Hatchet": hits(2, 1),
    "Sling": hits(1, 0, { at: "1 at 60" }),
    "Put the Boot In": [{ by: "Hatchet", target: having("stunned"), does: "wounds -10" }, { by: "Hatchet", target: having("prone"), does: "wounds -10, rolled advantage" }],
  },
  "poacher": {
    "Hunting Bow": hits(2, 1, { at: "1 at 80" }),
    "Leg Snare": { at: "1 at 30", save: "awareness 7", does: "prone, pinned, once/encounter" },
  },
  "sellsword": { "Arming Sword": hits(3, 2), "Shield Up": { struck: "melee", does: "own wounds -4, reaction" } },
  "hedge-wizard": { "Walking Stick": hits(1, 0), "Pocketful of Smoke": { struck: "melee", does: "once/encounter" } },
  "witch-finder": {
    "Blessed Mace": hits(4, 5),
    "Iron Bridle": { ap: 2, save: "agility 7", does: "cannot-cast, for 2, control" },
    "Smells Sorcery": counters(),
  },
  "robber-baron": {
    "Bastard Sword": hits(5, 5),
    "Beat Aside": { save: "agility 7", does: "wounds -11, disarmed, once/turn", saved: "wounds -11" },
    "Earn Your Pay": { at: "1 at 30", target: { ally: true }, does: "ap +2, once/turn" },
    "Too Mean to Die": { struck: "melee", blow: 200, does: "own wounds -175, once/encounter" },
  },
};
