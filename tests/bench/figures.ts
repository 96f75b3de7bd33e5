// A figure is { name, value, unit }, with `most` if it has a target, and `cpu` if that was measured too.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export async function repeat(times, work) {
  const results = [];
  for (let run = 0; run < times; run++) results.push(await work(run));
  return results;
}

/** Takes samples of { wall, cpu } in milliseconds. */
export function timing(name, samples, most) {
  const cpu = samples[0].cpu && median(samples.map((sample) => sample.cpu));
  return { name, value: median(samples.map(({ wall }) => wall)), unit: "ms", cpu, most };
}

/** A time means nothing if the work was not done. */
export function ensure(condition, what) {
  if (!condition) throw new Error(`The bench expected ${what}.`);
}

export const isMet = ({ value, most = Infinity }) => value <= most;

export function amount(value, unit = "") {
  const digits = Math.abs(value) < 3 ? 2 : Math.abs(value) < 20 ? 1 : 0;
  const number = value.toLocaleString("en", { maximumFractionDigits: digits });
  return unit === "×" ? `${number}×` : `${number} ${unit}`.trim();
}

export const COLUMNS = ["Figure", "Measured", "CPU", "Target", "Verdict"];

export function cellsOf(figure) {
  const { name, value, unit, cpu, most, from } = figure;
  return [
    name,
    amount(value, unit) + (from ? ` (${from})` : ""),
    cpu ? amount(cpu, "ms") : "",
    most === undefined ? "" : `at most ${amount(most, unit)}`,
    most === undefined ? "" : isMet(figure) ? "met" : "MISSED",
  ];
}
