// Ten ready builds, each legal under the usual house values. Everything is named by slug.
// They are tuned to be peers: after a change, run `npm run tiers -- archetypes`.
import type { Characteristic } from "../rules/terms.ts";

export interface Archetype {
  icon: string;
  bloodline: string;
  characteristics: Partial<Record<Characteristic, number>>;
  skills: Record<string, number>;
  /** By skill, in the order of its ranks. A choice may be a language key. */
  choices: Record<string, string[]>;
  masteries: string[];
  spells: string[];
  /** One that is listed twice is bought twice. */
  gear: string[];
  /** What it learns next, in order and between commas: a skill up to a rank, or a mastery or a spell. */
  path: string;
  /** The gear that it has traded up to once it has earned so much XP. */
  upgrades: [xp: number, from: string, to: string][];
}

const PACK = ["bedroll", "rations", "waterskin"];

export const ARCHETYPES: Record<string, Archetype> = {
  "shield-bearer": {
    icon: "round-shield",
    bloodline: "dwarf",
    characteristics: { physique: 2, agility: 1, awareness: 1, willpower: 2 },
    skills: {
      "combat-melee": 1,
      shieldsman: 2,
      steadfast: 2,
      oathkeeper: 2,
      "hard-as-nails": 1,
      fortitude: 1,
      authority: 1,
    },
    choices: { "combat-melee": ["edged"] },
    masteries: ["block"],
    spells: [],
    gear: ["longsword", "shield", "chainmail", "bandages", ...PACK],
    path: `shieldsman 3, strength-conditioning 3, quickness 3, oathkeeper 3, fortitude 2, stout-heart,
      zealotry 2, authority 2, stamina 2, precise-strike 3, quickness 6, fortitude 3, duellist, battle-ready,
      steadfast 3, fortitude 4, authority 3, inspire 3, blitz, hard-as-nails 2, shieldsman 4, strength-conditioning 6`,
    upgrades: [
      [700, "chainmail", "splint-mail"],
      [1200, "splint-mail", "plate"],
    ],
  },
  reaver: {
    icon: "battle-axe",
    bloodline: "human",
    characteristics: { physique: 2, agility: 2, awareness: 1, charisma: 1 },
    skills: {
      "combat-melee": 1,
      "strength-conditioning": 3,
      "precise-strike": 2,
      intimidation: 2,
      "pain-tolerance": 1,
      fortitude: 2,
      survival: 1,
      navigation: 2,
    },
    choices: { "combat-melee": ["edged"] },
    masteries: [],
    spells: [],
    gear: ["reaving-axe", "hand-axe", "studded-leather", "healing-draught", "bandages", "rope-and-grapnel", ...PACK],
    path: `precise-strike 3, quickness 3, fortitude 3, intimidation 3, pain-tolerance 3, duellist, sunder,
      hard-as-nails 2, fortitude 4, strength-conditioning 6, berserker, fortitude 5, quickness 6, fortitude 6,
      ironhide`,
    upgrades: [
      [300, "studded-leather", "chainmail"],
      [900, "chainmail", "splint-mail"],
    ],
  },
  archer: {
    icon: "bowman",
    bloodline: "elf",
    characteristics: { awareness: 3, agility: 2, physique: 1 },
    skills: {
      "combat-ranged": 1,
      "combat-melee": 1,
      athletics: 3,
      "precise-strike": 3,
      fortitude: 2,
      "acute-senses": 1,
      tracker: 1,
      stealth: 1,
    },
    choices: { "combat-ranged": ["shortbow"], "combat-melee": ["piercing"] },
    masteries: [],
    spells: [],
    gear: ["shortbow", "arrows", "arrows", "dagger", "studded-leather", "healing-draught", "tinderbox", ...PACK],
    path: `quickness 3, fortitude 3, sharpshooter, acute-senses 3, deadeye, evasion 3, quickness 6, fortitude 4,
      precise-strike 6, fortitude 5, stealth 3, perception 3, evasion 6`,
    upgrades: [[900, "studded-leather", "elven-mail"]],
  },
  cutpurse: {
    icon: "hood",
    bloodline: "halfling",
    characteristics: { agility: 3, awareness: 1, physique: 1, charisma: 1 },
    skills: { "combat-melee": 1, stealth: 3, evasion: 3, thieving: 1, "sleight-of-hand": 1, fortitude: 1 },
    choices: { "combat-melee": ["piercing"] },
    masteries: ["cutthroat"],
    spells: [],
    gear: ["rapier", "dagger", "leather", "lockpicks", "mottled-cloak", "caltrops", "healing-draught", ...PACK],
    path: `fortitude 2, quickness 3, thieving 3, skewer, luck 1, master-thief, fortitude 3, precise-strike 3,
      acute-senses 2, fortitude 4, quickness 6, fortitude 5, parry, sleight-of-hand 3, stealth 6, evasion 6`,
    upgrades: [[300, "leather", "studded-leather"]],
  },
  wizard: {
    icon: "pointy-hat",
    bloodline: "human",
    characteristics: { intellect: 3, awareness: 2, agility: 1 },
    skills: { knowledge: 1, "read-write": 1, wizardry: 4, perception: 2, fortitude: 3, "combat-melee": 1 },
    choices: {
      knowledge: ["IRONTITHE.Advance.Field.magic", "IRONTITHE.Advance.Field.history"],
      "read-write": ["IRONTITHE.Builder.CommonTongue"],
      "combat-melee": ["blunt"],
    },
    masteries: [],
    spells: ["cinder-dart", "warding-angle", "quicksilver-needle", "furnace-bloom"],
    gear: ["quarterstaff", "leather", "healing-draught", "healing-draught", "lantern", ...PACK],
    path: `perception 3, quickness 3, wizardry 5, rime-lance, wizardry 6, forked-lightning, evaluate 2, fortitude 4,
      evasion 3, wizardry 7, shattered-lens, quickness 6, fortitude 5, knowledge 2, wizardry 8, burning-glass,
      arcane-potency, perception 6`,
    upgrades: [[900, "leather", "elven-mail"]],
  },
  priest: {
    icon: "prayer",
    bloodline: "human",
    characteristics: { charisma: 2, physique: 3, willpower: 1 },
    skills: {
      devotion: 4,
      mending: 1,
      "light-soul": 1,
      "strength-conditioning": 3,
      fortitude: 1,
      spirit: 1,
      fortune: 1,
      "combat-melee": 1,
    },
    choices: { "combat-melee": ["blunt"] },
    masteries: [],
    spells: ["kindled-mercy", "stanching-prayer", "searing-rebuke", "litany-of-iron"],
    gear: ["mace", "shield", "chainmail", "bandages", "bandages", ...PACK],
    path: `quickness 3, fortitude 3, bonebreaker, devotion 5, absolution, shieldsman 2, precise-strike 3,
      light-soul 3, gentle-grace, devotion 6, brand-of-dawn, quickness 6, fortitude 4, devotion 7,
      weight-of-sins, blessed-vigour, devotion 8, martyrs-cup, strength-conditioning 6`,
    upgrades: [[400, "chainmail", "splint-mail"]],
  },
  druid: {
    icon: "oak-leaf",
    bloodline: "elf",
    characteristics: { awareness: 3, agility: 2, physique: 1 },
    skills: { druidism: 4, "acute-senses": 1, stamina: 1, fortitude: 2, survival: 2, tracker: 1, "combat-melee": 1 },
    choices: { "combat-melee": ["polearm"], druidism: ["guardian"] },
    masteries: [],
    spells: ["thorn-lash", "moss-poultice", "grasping-roots", "adders-kiss"],
    gear: ["spear", "furs", "healing-draught", "bandages", ...PACK],
    path: `quickness 3, druidism 5, hornet-spear, fortitude 3, acute-senses 2, druidism 6, rising-sap, tracker 2,
      evasion 3, stamina 3, druidism 7, black-frost, fortitude 4, quickness 6, verdant-touch, druidism 8, oakhide,
      fortitude 5, arcane-potency`,
    upgrades: [[900, "furs", "elven-mail"]],
  },
  monk: {
    icon: "high-kick",
    bloodline: "human",
    characteristics: { physique: 2, agility: 2, awareness: 1, willpower: 1 },
    skills: { ki: 3, brawling: 2, evasion: 3, meditation: 2, acrobatics: 2, fortitude: 1 },
    choices: {},
    masteries: [],
    spells: ["iron-palm", "gathered-breath", "scything-heel"],
    gear: ["padded", "healing-draught", "bandages", "rope-and-grapnel", ...PACK],
    path: `fortitude 2, quickness 3, ki 4, nerve-strike, brawling 3, meditation 3, fortitude 3, hard-as-nails 2,
      acrobatics 3, precise-strike 3, ki 5, splitting-knuckle, fortitude 5, hard-as-nails 4, strength-conditioning 3,
      pit-fighter, ki 6, breaking-wave, quickness 6, ki 7, tiger-descends, evasion 6`,
    upgrades: [[300, "padded", "studded-leather"]],
  },
  shaman: {
    icon: "totem-mask",
    bloodline: "human",
    characteristics: { willpower: 3, awareness: 1, agility: 2 },
    skills: { shamanism: 4, spirit: 2, "iron-will": 2, survival: 1, fortitude: 2, insight: 1, "combat-melee": 1 },
    choices: { "combat-melee": ["blunt"] },
    masteries: [],
    spells: ["leech-spirit", "grave-whisper", "grandmothers-hand", "evil-eye"],
    gear: ["club", "shield", "furs", "healing-draught", "bandages", "torch", ...PACK],
    path: `quickness 3, shamanism 5, barrow-spear, fortitude 3, hard-as-nails 2, shamanism 6, blood-drum, evasion 3,
      fortitude 4, shamanism 7, famine-ghost, spirit 3, quickness 6, fortitude 5, arcane-potency, shamanism 8,
      deaths-face`,
    upgrades: [[900, "furs", "elven-mail"]],
  },
  speaker: {
    icon: "shouting",
    bloodline: "dwarf",
    characteristics: { willpower: 3, agility: 1, awareness: 1, charisma: 1 },
    skills: {
      vibhuti: 4,
      resolve: 2,
      "hard-as-nails": 2,
      fortitude: 1,
      linguistics: 1,
      authority: 1,
      "combat-melee": 1,
    },
    choices: { "combat-melee": ["blunt"] },
    masteries: [],
    spells: ["word-of-cracking", "word-of-halting", "word-of-casting-out", "the-first-register"],
    gear: ["warhammer", "shield", "studded-leather", "healing-draught", "lantern", ...PACK],
    path: `quickness 3, fortitude 2, vibhuti 5, word-of-cleaving, resolve 3, authority 3, vibhuti 6, word-of-loosing,
      fortitude 3, spirit 1, vibhuti 7, word-of-discord, fortitude 4, quickness 6, hard-as-nails 4, arcane-potency,
      vibhuti 8, word-of-hush, fortitude 5`,
    upgrades: [[900, "studded-leather", "chainmail"]],
  },
};
