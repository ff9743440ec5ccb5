// "347 U.S. 483", "347 U. S. 483", "5 U.S. (1 Cranch) 137" and "347US483", but not the U.S. Code,
// "U.S. App." or a short form such as "347 U.S., at 495".
const CITATION = /\b(\d{1,3})\s{0,9}U\.?\s{0,9}S\.?\s{0,9}(?:\([^()]{1,20}\)\s{0,9})?(\d{1,4})\b/g;

/** The text's distinct citations to the U.S. Reports, each as "347 U.S. 483". */
export function findUsCitations(text: string): string[] {
  const cites = Array.from(text.matchAll(CITATION), ([, volume, page]) => {
    return `${Number(volume)} U.S. ${Number(page)}`;
  });
  return [...new Set(cites)];
}

/** The indices of the cases at each citation. Short opinions can share a page. */
export function indexByUsCitation(cases: { usCite?: string }[]): Map<string, number[]> {
  const index = new Map<string, number[]>();
  cases.forEach(({ usCite = "" }, at) => {
    const [cite] = findUsCitations(usCite);
    if (!cite) return;
    if (!index.has(cite)) index.set(cite, []);
    index.get(cite)!.push(at);
  });
  return index;
}
