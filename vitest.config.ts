import { defineConfig } from "vitest/config";
import { TEST_FILES } from "./tests/support/suites.ts";

const AT_A_TABLE = {
  globalSetup: "tests/support/build.ts",
  setupFiles: "tests/support/setup.ts",
  // Windows are large and short-lived, and every core already has a worker.
  execArgv: [
    "--min-semi-space-size=64",
    "--max-semi-space-size=64",
    "--single-threaded-gc",
    "--no-allocation-site-pretenuring",
  ],
};

/**
 * Each client's code is optimised anew, and is gone before that pays for itself, while jsdom's serves the whole run. So V8
 * is told to optimise late and cheaply. It renamed the flag after Node 20.
 */
const LATE = process.version.startsWith("v20.") ? "--interrupt-budget=500000" : "--invocation-count-for-turbofan=20000";
const IN_SHORT_TESTS = { ...AT_A_TABLE, execArgv: [...AT_A_TABLE.execArgv, LATE, "--no-turbo-inlining"] };

const filesOf = (suite, fits = () => true) =>
  TEST_FILES.filter((test) => test.suite === suite && fits(test)).map(({ file }) => file);

const pure = { name: "pure", include: filesOf("pure") };
const v14 = (fits) => ({
  ...IN_SHORT_TESTS,
  name: "table",
  include: filesOf("table", fits),
  env: { GENERATIONS: "14" },
});
const slow = (GENERATIONS) => ({ ...AT_A_TABLE, name: "slow", include: filesOf("slow"), env: { GENERATIONS } });
const v13 = (fits) => ({
  ...IN_SHORT_TESTS,
  name: "v13",
  include: filesOf("table", (test) => test.hasGenerations && fits(test)),
  env: { GENERATIONS: "13" },
  testNamePattern: /\(V13\)/,
});

const isQuickInV13 = (test) => test.generationsDiffer && !test.isLong;

/** By `--mode`. Vitest's own is `test`, in which any file can be named. `rest` is what `full` adds to `quick`. */
const PROJECTS = {
  quick: [pure, v14((test) => !test.isLong), v13(isQuickInV13)],
  test: [pure, v14(), v13((test) => test.generationsDiffer), slow("14")],
  full: [pure, v14(), v13(() => true), slow("13,14")],
  rest: [v14((test) => test.isLong), v13((test) => !isQuickInV13(test)), slow("13,14")],
};

const COMMON = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 10 } },
  // Loading jsdom and the packs anew costs more than most files' tests. Each client has a realm of its own anyway.
  isolate: false,
};

export default defineConfig(({ mode }) => ({
  test: { maxWorkers: "100%", projects: PROJECTS[mode].map((test) => ({ test: { ...COMMON, ...test } })) },
}));
