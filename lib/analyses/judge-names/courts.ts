import { headingWords } from "@/lib/tables/headings";

const STATES = new Map(
  (
    "alabama:al,alaska:ak,arizona:az,arkansas:ar,california:ca,colorado:co,connecticut:ct," +
    "delaware:de,columbia:dc,florida:fl,georgia:ga,guam:gu,hawaii:hi,idaho:id,illinois:il," +
    "indiana:in,iowa:ia,kansas:ks,kentucky:ky,louisiana:la,maine:me,maryland:md," +
    "massachusetts:ma,michigan:mi,minnesota:mn,mississippi:ms,missouri:mo,montana:mt," +
    "nebraska:ne,nevada:nv,new hampshire:nh,new jersey:nj,new mexico:nm,new york:ny," +
    "north carolina:nc,north dakota:nd,northern mariana:nmi,ohio:oh,oklahoma:ok,oregon:or," +
    "pennsylvania:pa,puerto rico:pr,rhode island:ri,south carolina:sc,south dakota:sd," +
    "tennessee:tn,texas:tx,utah:ut,vermont:vt,virgin islands:vi,virginia:va,washington:wa," +
    "west virginia:wv,wisconsin:wi,wyoming:wy"
  )
    .split(",")
    .map((pair) => pair.split(":") as [string, string]),
);
const PART = "(northern|southern|eastern|western|middle|central)";
const COURT_NAME = new RegExp(
  `\\b(?:${PART} (?:district (?:of )?)?)?(${[...STATES.keys()].join("|")})\\b(?: ${PART} district)?`,
);
const PACER_ID = /^([a-z]{2}[nsewmci]?)[db]$/;

/** "Northern District of Illinois" gives PACER's "ilnd", as does its bankruptcy court. */
export function findCourt(text: string): string | undefined {
  const lower = headingWords(text);
  const [, stem] = PACER_ID.exec(lower) ?? [];
  if (stem) return `${stem}d`;
  if (/\bcircuit\b/.test(lower)) return undefined;
  const [, before, state, after] = COURT_NAME.exec(lower) ?? [];
  return state && `${STATES.get(state)}${(before ?? after ?? "").slice(0, 1)}d`;
}

export function isDistrict(court: string): boolean {
  return PACER_ID.test(court);
}

export function areInOneState(court: string, other: string): boolean {
  return isDistrict(court) && isDistrict(other) && court.slice(0, 2) === other.slice(0, 2);
}
