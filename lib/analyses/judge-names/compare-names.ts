import { distance } from "fastest-levenshtein";
import { isBare, type PersonName } from "./person-name";

/** How well two names fit one person. A greater number is a closer fit. */
export const FIT = { none: 0, loose: 1, slip: 2, nickname: 3, initials: 4 } as const;

export const FIT_WORDS = [
  "",
  "the surname and an initial agree",
  "the name agrees but for a typing slip",
  "the name agrees, allowing for a nickname or a shortened form",
  "the name agrees",
];

/** Pairs of names, in both orders, with a space between. */
export type Nicknames = ReadonlySet<string>;

/** Short forms that are not simply the start of the name. */
const USUAL_NICKNAMES = new Set(
  (
    "william bill,william wm,robert bob,richard dick,richard rick,james jim,james jas,joseph joe," +
    "thomas tom,thomas thos,charles chuck,charles chas,michael mike,david dave,john jack," +
    "edward ted,theodore ted,anthony tony,andrew andy,stephen steve,stephen steven,lawrence larry," +
    "gerald jerry,henry hank,margaret peggy,elizabeth beth,elizabeth liz,katherine kathy," +
    "catherine cathy,susan sue,deborah debra,deborah debbie,judith judy,nicholas nick,eugene gene"
  )
    .split(",")
    .flatMap((pair) => [pair, pair.split(" ").reverse().join(" ")]),
);

/** One letter wrong, added or dropped, or two neighbours swapped. */
function isSlip(one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > 1 || Math.min(one.length, other.length) < 4)
    return false;
  const edits = distance(one, other);
  if (edits !== 2) return edits === 1;
  const at = [...one].findIndex((letter, index) => letter !== other[index]);
  return one.slice(0, at) + one[at + 1] + one[at] + one.slice(at + 2) === other;
}

function fitOfWords(one: string, other: string, nicknames: Nicknames): number {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  if (short === long || (short.length === 1 && long[0] === short)) return FIT.initials;
  const pair = `${short} ${long}`;
  if (USUAL_NICKNAMES.has(pair) || nicknames.has(pair)) return FIT.nickname;
  if (long.length > 4 && isSlip(short, long)) return FIT.slip;
  return long.startsWith(short) ? FIT.nickname : FIT.none;
}

/** Each of the fewer names must be among the others, in order. */
function fitOfGiven(one: string[], other: string[], nicknames: Nicknames): number {
  const [few, many] = one.length <= other.length ? [one, other] : [other, one];
  if (few.length === 0) return FIT.initials;
  let best: number = FIT.none;
  for (let first = 0; first + few.length <= many.length; first++) {
    let fit = fitOfWords(few[0], many[first], nicknames);
    // A judge may go by a middle name, but its initial alone says little.
    if (first > 0) {
      fit = Math.min(fit, few[0].length > 1 && many[first].length > 1 ? FIT.nickname : FIT.loose);
    }
    let at = first + 1;
    for (const word of few.slice(1)) {
      while (at < many.length && !fitOfWords(word, many[at], nicknames)) at++;
      fit = at < many.length ? Math.min(fit, fitOfWords(word, many[at++], nicknames)) : FIT.none;
    }
    best = Math.max(best, fit);
  }
  const initialsAgree = few.every((word, index) => word[0] === many[index][0]);
  const usesMiddle = few.length > 1 && (few[0].length === 1 || many[0].length === 1);
  return best || (initialsAgree && usesMiddle ? FIT.loose : FIT.none);
}

export function compareNames(one: PersonName, other: PersonName, nicknames: Nicknames): number {
  if (one.suffix && other.suffix && one.suffix !== other.suffix) return FIT.none;
  if (one.surname === other.surname) {
    if (!isBare(one) && !isBare(other)) return fitOfGiven(one.given, other.given, nicknames);
    const [bare, full] = isBare(one) ? [one, other] : [other, one];
    return !bare.firstSurname || full.given.includes(bare.firstSurname) ? FIT.initials : FIT.none;
  }
  for (const [short, long] of [
    [one, other],
    [other, one],
  ]) {
    if (short.surname !== long.firstSurname) continue;
    return Math.min(FIT.nickname, fitOfGiven(short.given, long.given.slice(0, -1), nicknames));
  }
  if (!isSlip(one.surname, other.surname)) return FIT.none;
  return fitOfGiven(one.given, other.given, nicknames) >= FIT.nickname ? FIT.slip : FIT.none;
}

/** More than a first name and a surname agree, so that a namesake is unlikely. */
export function shareMiddleName(one: PersonName, other: PersonName): boolean {
  return one.given.length > 1 && other.given.length > 1;
}
