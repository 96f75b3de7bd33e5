// What one actor should come to, worked out from the rulebooks alone. It shares no code with the system.
// A history is a list of `{wants, undone}`, and a want is `[what, amount, name]`.
const GRADES = { lightWound: 1, moderateWound: 2, seriousWound: 3, grievousWound: 4 };

const within = (value, most) => Math.max(0, Math.min(value, most));
const penalty = ({ held }) => Object.entries(GRADES).reduce((sum, [name, grade]) => sum + grade * (held[name] ?? 0), 0);

function moveTo(one, value, { game, most, fighting }) {
  const before = one.value;
  one.value = within(value, most);
  if (game !== "irontithe") return;
  if (before > 0 && one.value === 0) Object.assign(one.held, { unconscious: 1, prone: 1 });
  if (before === 0 && one.value > 0) Object.assign(one, { dead: 0, stirring: true });
  if (one.value === 0) one.stirring = false;
  else if (!fighting) wake(one);
}

function wake(one) {
  if (one.stirring) one.held.unconscious = 0;
  one.stirring = false;
}

const STEPS = {
  hit(one, amount, _name, terms) {
    if (terms.game === "enhancements") one.below += Math.max(0, amount - one.value);
    moveTo(one, one.value - amount, terms);
  },
  heal(one, amount, _name, terms) {
    if (one.dead) return;
    const swallowed = Math.min(one.below, amount);
    one.below -= swallowed;
    moveTo(one, one.value + amount - swallowed, terms);
  },
  set(one, amount, _name, terms) {
    moveTo(one, amount, terms);
    if (one.value > 0) one.below = 0;
  },
  nudge: (one, amount, _name, terms) =>
    amount < 0 ? STEPS.hit(one, -amount, "", terms) : STEPS.set(one, one.value + amount, "", terms),
  add(one, amount, name, { stacking }) {
    one.held[name] = within((one.held[name] ?? 0) + amount, stacking.includes(name) ? Infinity : 1);
  },
  hold(one, amount, name, { stacking }) {
    one.held[name] = within(amount, stacking.includes(name) ? Infinity : 1);
  },
  /** In Two Kingdoms. `disabling` is whether the blow was past the threshold. */
  wound(one, disabling, name, { fortitude }) {
    one.held[name] = (one.held[name] ?? 0) + 1;
    if (disabling && penalty(one) <= fortitude) one.held.disabled = 1;
  },
  turnEnds(one) {
    wake(one);
    if (one.value === 0 && one.held.bleeding > 0) one.dead = 1;
  },
  stock(one, amount) {
    one.stock = Math.max(0, one.stock + amount);
  },
};

/** `terms` are the game, the pool's `most`, whether they are `fighting`, the `stacking` conditions and those `watched`. */
export function expected(history, terms) {
  const one = { value: terms.most, below: 0, dead: 0, stirring: false, held: {}, stock: terms.stock ?? 0 };
  for (const { wants, undone } of history)
    for (const [what, amount, name] of undone ? [] : wants) STEPS[what](one, amount, name, terms);
  const { value, below, dead, stock, held } = one;
  return { value, below, dead, stock, held: Object.fromEntries(terms.watched.map((name) => [name, held[name] ?? 0])) };
}
