/** Spellings of a case, a judge or a category that have the same key are one. */
export function labelKey(label: string): string {
  return label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/\p{Dash}/gu, "-")
    .replace(/\.$/, "");
}
