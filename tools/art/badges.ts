// Digits are strokes in a 100 by 160 box, so they look the same whatever fonts a computer has.
const NINE = "M100 50a50 50 0 1 0-100 0 50 50 0 1 0 100 0v25q0 85-80 85";
const DIGITS = {
  1: "M20 32L58 0v160",
  2: "M3 38C10-14 98-12 97 44 96 84 30 112 2 160h98",
  3: "M5 22C30-14 94-4 92 38 90 66 62 75 42 76c30 0 58 12 57 42-1 48-74 54-98 18",
  4: "M76 160V0L-4 114h112",
  5: "M90 0H18L9 72c35-22 90-8 90 39 0 54-70 62-97 29",
  6: "M0 110a50 50 0 1 0 100 0 50 50 0 1 0-100 0V85Q0 0 80 0",
  7: "M0 0h100L34 160",
  8: "M50 74a42 37 0 1 0-.1 0 50 43 0 1 0 .1 0",
  9: NINE,
};

/** Large enough to read at the 20 pixels that Foundry gives a status icon. */
function badge(strokes: string, width: number): string {
  const left = 502 - width;
  const plate = `x="${left}" y="202" width="${width}" height="300" rx="56"`;
  const pen = `fill="none" stroke="#fff" stroke-width="34" stroke-linecap="round" stroke-linejoin="round"`;
  return (
    `<rect ${plate} fill="#a3161c" stroke="#0e0f11" stroke-width="20"/>` +
    `<path d="${strokes}" ${pen} transform="translate(${left + 60} 256) scale(1.2)"/>`
  );
}

/** The count badges for stacks and turns, by the suffix of their files' names. */
export const BADGES = new Map([
  ...Object.entries(DIGITS).map(([count, strokes]) => [count, badge(strokes, 240)] as const),
  ["many", badge(`${NINE}M146 80h76M184 42v76`, 376)],
]);
