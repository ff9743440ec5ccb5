import { caseTitle, type MappedCase } from "@/lib/analyses/doctrine-space/result";
import { issueAreaName } from "@/lib/citations/issue-areas";

export type ColourKey = "issue" | "issueArea" | "year";

export const COLOUR_TITLES: Record<ColourKey, string> = {
  issueArea: "Issue area",
  issue: "Issue",
  year: "Year",
};

// Paul Tol's muted and vibrant schemes, which most colour-blind readers can tell apart.
const DISTINCT = [
  "#332288",
  "#cc6677",
  "#117733",
  "#ee7733",
  "#0077bb",
  "#882255",
  "#999933",
  "#44aa99",
  "#aa4499",
  "#33bbee",
  "#cc3311",
  "#c9a727",
];
const EARLY_TO_LATE = [
  "#e0a92e",
  "#b0a838",
  "#6aa557",
  "#2f9579",
  "#227c8c",
  "#2c5f8d",
  "#3d3f82",
  "#440154",
];
const GREY = "#a9adb2";

export interface ColourGroup {
  label: string;
  colour: string;
  /** Indices of cases. */
  members: number[];
  /** Its most cited case, where the label is only a number. */
  example?: string;
}

export function colourKeys(cases: MappedCase[]): ColourKey[] {
  const keys = Object.keys(COLOUR_TITLES) as ColourKey[];
  const varying = keys.filter((key) => cases.some((one) => one[key] !== cases[0][key]));
  // A colour that most cases lack would leave the map grey.
  const isSparse = (key: ColourKey): number =>
    Number(2 * cases.filter((one) => one[key] !== undefined).length < cases.length);
  return varying.sort((first, second) => isSparse(first) - isSparse(second));
}

/** `byFame` has the indices of all the cases, the most cited first. */
export function colourGroups(
  cases: MappedCase[],
  byFame: number[],
  key: ColourKey | undefined,
): ColourGroup[] {
  if (!key) return [{ label: "Cases", colour: DISTINCT[0], members: byFame }];
  const groups = key === "year" ? periods(cases, byFame) : commonestCodes(cases, byFame, key);
  const coloured = new Set(groups.flatMap(({ members }) => members));
  const members = byFame.filter((index) => !coloured.has(index));
  const label = key === "year" ? "Undated" : "Other or uncoded";
  return [...groups, { label, colour: GREY, members }].filter((group) => group.members.length > 0);
}

function commonestCodes(
  cases: MappedCase[],
  byFame: number[],
  key: "issue" | "issueArea",
): ColourGroup[] {
  const byCode = new Map<string, number[]>();
  for (const index of byFame) {
    const code = cases[index][key];
    if (code === undefined) continue;
    if (!byCode.has(code)) byCode.set(code, []);
    byCode.get(code)!.push(index);
  }
  return [...byCode]
    .sort(([, first], [, second]) => second.length - first.length)
    .slice(0, DISTINCT.length)
    .map(([code, members], rank) => {
      const label = key === "issueArea" ? issueAreaName(code) : code;
      const example = /^\d+$/.test(label) ? caseTitle(cases[members[0]]) : undefined;
      return { label, colour: DISTINCT[rank], members, example };
    });
}

/** Runs of years with about as many cases each. */
function periods(cases: MappedCase[], byFame: number[]): ColourGroup[] {
  const years = cases.flatMap(({ year }) => year ?? []).sort((first, second) => first - second);
  const starts = EARLY_TO_LATE.map(
    (_, at) => years[Math.floor((at * years.length) / EARLY_TO_LATE.length)],
  );
  return starts.map((from, at) => {
    const to = at + 1 < starts.length ? starts[at + 1] - 1 : years.at(-1)!;
    return {
      label: from === to ? String(from) : `${from}–${to}`,
      colour: EARLY_TO_LATE[at],
      members: byFame.filter((index) => cases[index].year! >= from && cases[index].year! <= to),
    };
  });
}
