/** A name as it is shown: one space between words, and none around them. */
export function tidyName(name: string): string {
  return name.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Two names with the same key are the same firm. */
export function nameKey(name: string): string {
  return tidyName(name).normalize("NFKC").toLowerCase().replace(/[‘’]/g, "'");
}

/** The order in which computations take firms. No locale, so it is the same on every machine. */
export function compareNames(first: string, second: string): number {
  const [firstKey, secondKey] = [nameKey(first), nameKey(second)];
  return firstKey < secondKey ? -1 : firstKey > secondKey ? 1 : 0;
}
