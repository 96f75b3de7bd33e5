import { abilitiesOf, pack } from "../rules/support.ts";

/** Every shipped ability of a skill or mastery. */
export const ABILITIES = [
  ...Object.entries(pack("skills")).flatMap(([slug, entry]) => abilitiesOf(slug, entry, { of: slug })),
  ...Object.entries(pack("masteries")).flatMap(([slug, entry]) => abilitiesOf(slug, entry, { of: slug })),
];

export const AUTOMATED = ABILITIES.filter(({ narrative }) => !narrative);
const asks = ({ tags = "" }) => tags.includes("ask-gm");
export const QUESTIONS = ABILITIES.filter((one) => one.narrative && asks(one));
export const NARRATIVE = ABILITIES.filter((one) => one.narrative && !asks(one));
