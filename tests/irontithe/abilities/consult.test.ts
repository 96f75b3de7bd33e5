import { describe, expect, it } from "vitest";
import { QUESTIONS } from "./catalogue.ts";
import { foe, hero, refused, use } from "./moves.ts";

/** How often the rulebook allows each, and whether the GM says only yes or no. */
const BOOK = {
  "danger-sense.premonition": ["session", true],
  "deception.plausible-deniability": ["session", true],
  "insight.read-the-room": ["encounter", true],
  "knowledge.total-recall": ["session"],
  "lip-reading.the-unguarded-moment": ["session"],
  "swift-read.living-archive": ["session"],
  "engineering.structural-eye": [],
  "escapology.read-the-bind": [],
  "navigation.dead-reckoning": [],
  "navigation.the-long-view": [],
  "performance.crowd-reading": [],
  "read-write.ancient-script": [],
  "seduction.read-the-want": [],
  "tracker.read-the-trail": [],
};

describe("questions for the GM", () => {
  it("are these", () => expect(QUESTIONS.map(({ id }) => id).sort()).toEqual(Object.keys(BOOK).sort()));

  it.each(QUESTIONS)("$id asks, and counts its use", ({ id, of, slug, rank = 1 }) => {
    const [[per, brief], user] = [BOOK[id], hero({ [of]: rank })];
    const { changes, offeredIds, notes } = use(user, slug, [], [], { answers: { question: "Is it so?" } });
    expect(notes).toEqual({ Asks: { question: "Is it so?" }, Silent: {} });
    expect(offeredIds).toEqual([[...(brief ? ["yes", "no"] : []), "write", "pass"]]);
    expect(changes.map(({ key }) => key)).toEqual(per ? [`${per}:${id}`] : []);
    expect(refused(user, slug)).toBe(per && "NoUses");
  });

  it("can be asked by any ability with the tag", () => {
    const oracle = foe({ abilities: [{ narrative: true, tags: "ask-gm yes-or-no" }] });
    expect(use(oracle, "own", [], [], { reply: ["no"] }).notes).toEqual({
      Answers: { answer: "IRONTITHE.Consult.Option.no" },
    });
  });
});
