const RULES: [RegExp, string][] = [
  [/\u00ad\s*/g, ""],
  [/-(?<=[a-z]-)[ \t]*\n[ \t]*(?=[a-z])/g, ""],
  [/[“”„]|``/g, '"'],
  [/[‘’`]/g, "'"],
  [/--+/g, "—"],
  [/[–‐‑−]/g, "-"],
  [/…/g, "..."],
  [/ﬁ/g, "fi"],
  [/ﬂ/g, "fl"],
  // Star paging, and the marks of footnotes.
  [/\*\d{1,4}|\[(?:Footnote )?[\d/*]{1,5}\]/g, ""],
  [/\d(?<=[a-z)][.,;]["']{0,2}\d)\d?(?=\s)/g, ""],
];

/** Evens out what publishers set differently: quotation marks, dashes, broken words and page marks. */
export function normalizeTypography(text: string): string {
  return RULES.reduce(
    (plain, [pattern, standard]) => plain.replace(pattern, standard),
    text.normalize(),
  );
}
