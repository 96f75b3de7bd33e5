// What every search box goes by. It is looser than `normaliseName`, which must keep two different names apart.
import { normaliseName } from "./input.ts";

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Partial<Record<string, string>> = { æ: "ae", œ: "oe", ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i" };

/** Text without its case, accents, spaces or punctuation. */
export const searchable = (text: string): string =>
  normaliseName(text.normalize("NFD").replace(/[\u0300-\u036f]/g, "")).replace(
    /[æœßøłđı]/g,
    (letter) => PLAIN[letter] ?? letter,
  );

export const isFound = (search: string, text: string): boolean =>
  !search || searchable(text).includes(searchable(search));
