// The named uses of each skill.
import type { Skill } from "./table.ts";
import { keysOf } from "../../../table/engine/lists.ts";

export interface Use {
  skill: Skill;
  /** The skills that an opponent may answer with. */
  against?: Skill[];
  /** Neither side is the defender, so a tie changes nothing. */
  even?: boolean;
  /** It takes two successes for each of the opponent's. */
  twoForOne?: boolean;
  /** What each success is worth, in the unit of the use's own result. */
  each?: number;
  /** Armour's penalty applies. */
  hampered?: boolean;
}

const RIDERS: Skill[] = ["survival", "piloting"];

const uses = {
  resistPoison: { skill: "fortitude" },
  setCharges: { skill: "explosives" },
  hide: { skill: "stealth", against: ["awareness"] },
  sneak: { skill: "stealth", against: ["awareness"], hampered: true },
  pickPocket: { skill: "larceny", against: ["awareness"] },
  burgle: { skill: "larceny", against: ["engineering"] },
  slipBonds: { skill: "larceny", against: ["larceny"] },
  bind: { skill: "larceny", each: 1 },
  conceal: { skill: "larceny", against: ["awareness"] },
  chase: { skill: "athletics", against: ["athletics"], even: true },
  chaseRider: { skill: "athletics", against: RIDERS, twoForOne: true },
  lift: { skill: "athletics", each: 50 },
  holdBreath: { skill: "athletics", each: 30 },
  climb: { skill: "acrobatics", each: 2 },
  spot: { skill: "awareness", against: ["stealth"] },
  track: { skill: "survival", against: ["survival"] },
  forage: { skill: "survival" },
  handleAnimal: { skill: "survival" },
  mountedChase: { skill: "survival", against: RIDERS, even: true },
  convince: { skill: "persuasion", against: ["persuasion"], even: true },
  charm: { skill: "persuasion" },
  negotiate: { skill: "persuasion", against: ["persuasion"], even: true },
  bluff: { skill: "deception", against: ["insight", "deception"] },
  disguise: { skill: "deception", against: ["insight"] },
  intimidate: { skill: "bravado", against: ["bravado", "insight"] },
  goad: { skill: "bravado", against: ["insight"] },
  inspire: { skill: "bravado" },
  bluster: { skill: "bravado", against: ["bravado"], even: true },
  readPerson: { skill: "insight", each: 1 },
  seeThrough: { skill: "insight", against: ["deception"] },
  academia: { skill: "scholarship" },
  navigate: { skill: "streetwise" },
  rumours: { skill: "streetwise" },
  underworldRepute: { skill: "streetwise", each: 1 },
  knowLaw: { skill: "law" },
  bureaucracy: { skill: "law" },
  officialRepute: { skill: "law", each: 1 },
  craft: { skill: "craftsmanship" },
  mend: { skill: "craftsmanship" },
  sabotage: { skill: "craftsmanship" },
  buildMachine: { skill: "engineering" },
  mendMachine: { skill: "engineering" },
  sabotageMachine: { skill: "engineering" },
  mixCompound: { skill: "alchemistry" },
  makeRemedy: { skill: "medicine" },
  makeDrug: { skill: "pharmacology" },
  stunt: { skill: "piloting" },
  vehicleChase: { skill: "piloting", against: RIDERS, even: true },
} satisfies Record<string, Use>;

export type UseId = keyof typeof uses;
export const USES: Record<UseId, Use> = uses;
export const USE_IDS = keysOf(USES);

/** The four stock difficulties, by the antipathy that each stands for in a charm. */
export const ANTIPATHY = { none: 2, low: 4, moderate: 6, high: 8 };
