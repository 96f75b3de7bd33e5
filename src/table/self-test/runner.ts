// Runs every check in turn, clears up, and reports.
import { localize } from "../i18n.ts";
import { electionHeld } from "../relay/election.ts";
import { requireGm } from "../subjects.ts";
import { same, Skipped } from "./check.ts";
import { DOCUMENT_CHECKS } from "./checks/documents.ts";
import { INSTALLATION_CHECKS } from "./checks/installation.ts";
import { MAP_CHECKS } from "./checks/map.ts";
import { SCREEN_CHECKS } from "./checks/screen.ts";
import { faults, watchConsole } from "./faults.ts";
import { leftovers } from "./marks.ts";
import { checkSources } from "./sources.ts";
import { anonymous, gist, type Outcome, reportOf, type Result } from "./report.ts";
import { type Check, type Checks, Stage } from "./stage.ts";
import { running, sweep } from "./sweep.ts";

/** The longest that one check may take, in milliseconds. */
const LIMIT = 60_000;

export interface Progress {
  checks: readonly Result[];
  total: number;
}

const watchers = new Set<(progress: Progress) => void>();
let current: Promise<Outcome> | undefined;

/** A ruleset whose checks cannot be loaded fails a check of its own. */
async function rulesetChecks(): Promise<Checks[]> {
  const load = (source: (typeof checkSources)[number]) =>
    source().then(
      ({ CHECKS }) => CHECKS,
      (): Checks => ({ scripts: source }),
    );
  return Promise.all(checkSources.map(load));
}

const LAST_CHECKS: Checks = {
  async cleared(stage) {
    await sweep(stage.id);
    same("leftovers", leftovers().filter((one) => stage.made(one)).length, 0);
  },
  faults() {
    if (faults.size > 0) throw new Error([...new Set([...faults].map(gist))].join("\n"));
  },
};

async function attempt(id: string, check: Check, stage: Stage): Promise<Result> {
  const name = localize(`IRONTITHE.SelfTest.Check.${id}`);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise(
    (_, reject) => (timer = setTimeout(reject, LIMIT, new Error(localize("IRONTITHE.SelfTest.late")))),
  );
  try {
    const said = await Promise.race([check(stage), late]);
    return { name, passed: true, skipped: false, detail: typeof said === "string" ? said : "" };
  } catch (error) {
    const skipped = error instanceof Skipped;
    const detail = anonymous(error instanceof Error ? error.message : String(error));
    return { name, passed: skipped, skipped, detail };
  } finally {
    clearTimeout(timer);
    await stage.clear();
  }
}

async function run(): Promise<Outcome> {
  const stage = new Stage();
  const stopWatching = watchConsole();
  running.add(stage.id);
  try {
    await electionHeld;
    const groups = [
      INSTALLATION_CHECKS,
      DOCUMENT_CHECKS,
      MAP_CHECKS,
      SCREEN_CHECKS,
      ...(await rulesetChecks()),
      LAST_CHECKS,
    ];
    const due = groups.flatMap((group) => Object.entries(group));
    const checks: Result[] = [];
    for (const [id, check] of due) {
      for (const watcher of watchers) watcher({ checks, total: due.length });
      checks.push(await attempt(id, check, stage));
    }
    return { passed: checks.every(({ passed }) => passed), checks, report: reportOf(checks) };
  } finally {
    running.delete(stage.id);
    stopWatching();
  }
}

/** Whoever asks during a run joins it. */
export async function selfTest(watcher?: (progress: Progress) => void): Promise<Outcome> {
  requireGm(game.user);
  if (watcher) watchers.add(watcher);
  return (current ??= run().finally(() => {
    current = undefined;
    watchers.clear();
  }));
}
