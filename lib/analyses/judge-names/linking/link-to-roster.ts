import { FIT, FIT_WORDS, shareMiddleName } from "../compare-names";
import { areInOneState, isDistrict } from "../courts";
import { isBare, type PersonName, surnamesOf } from "../person-name";
import type { ListedJudge, Period, Post, Roster } from "../roster";
import { lesserRank, type Person, yearsAfter } from "./person";

/** Entries go on naming a judge for a while after the last day. */
const YEARS_OF_GRACE = 0.5;
const YEARS_REMEMBERED = 15;
const YEARS_BEFORE_COMMISSION = 30;

interface Link {
  judge: ListedJudge;
  /** A greater number is better evidence. */
  strength: number;
  reason: string;
}

function overlaps(person: Period, post: Period): boolean {
  return yearsAfter(person, post) <= YEARS_OF_GRACE && yearsAfter(post, person) <= 0;
}

function suitsTitles(person: Person, { kind }: Pick<Post, "kind">): boolean {
  const lesser = lesserRank(person);
  if (lesser) return kind === lesser;
  return kind === "article-iii" || !person.ranks.has("district");
}

/** The listed judges who sat in the person's court at the time, and whom its titles suit. */
export function sittingJudges(person: Person, roster: Roster): ListedJudge[] {
  return roster
    .withSurname(person.names[0].surname)
    .filter((judge) => roster.fit(person.names[0], judge) >= FIT.nickname)
    .filter(({ posts }) =>
      posts.some(
        (post) =>
          post.court === person.court && overlaps(person, post) && suitsTitles(person, post),
      ),
    );
}

function inOwnCourt(
  person: Person,
  judge: ListedJudge,
  fit: number,
): Omit<Link, "judge"> | undefined {
  const { court } = person;
  const posts = judge.posts.filter((post) => post.court === court);
  if (posts.some((post) => overlaps(person, post) && suitsTitles(person, post)))
    return { strength: 4, reason: `sat in ${court} at the time` };
  if (fit < FIT.nickname || person.ranks.has("other")) return undefined;
  const isSoon = (years: number, most: number): boolean => years > -Infinity && years <= most;
  // Any date before the commission will do: a case may have run on past it.
  const start = { from: person.from, to: person.from };
  const isToCome = (post: Post): boolean =>
    yearsAfter(post, start) > 0 && isSoon(yearsAfter(post, person), YEARS_BEFORE_COMMISSION);
  if (posts.some(isToCome)) return { strength: 3, reason: `was appointed to ${court} later` };
  const hasLeft = (post: Post): boolean =>
    suitsTitles(person, post) && isSoon(yearsAfter(person, post), YEARS_REMEMBERED);
  if (posts.some(hasLeft)) return { strength: 2, reason: `had sat in ${court}` };
  // Undated entries, or a title that the clerk's system never brought up to date.
  const isSame = fit === FIT.initials && shareMiddleName(person.names[0], judge.names[0]);
  const isLiving = posts.some((post) => yearsAfter(person, post) <= YEARS_OF_GRACE);
  return isSame && isLiving ? { strength: 1, reason: `sat in ${court}` } : undefined;
}

/** A visitor, a judge of another court that the entry cites, or anyone if no courts are known. */
function elsewhere(
  person: Person,
  name: PersonName,
  judge: ListedJudge,
  roster: Roster,
): Omit<Link, "judge"> | undefined {
  const fit = roster.fit(name, judge);
  const [listed] = judge.names;
  const isRare = roster.withSurname(listed.surname).length === 1;
  const hasMiddle = shareMiddleName(name, listed);
  if (fit < FIT.nickname || (fit < FIT.initials && !isRare && !hasMiddle)) return undefined;
  const isSpelledOut = name.given.some((word) => word.length > 1);
  if (judge.posts.length === 0) {
    // With no dates to show a promotion, only a rare name can outweigh a magistrate's title.
    const isSuited = suitsTitles(person, judge) || (isRare && hasMiddle && fit === FIT.initials);
    const isAlive = !judge.life || overlaps(person, judge.life);
    if (!isSuited || !isAlive || !(isSpelledOut || hasMiddle)) return undefined;
    return { strength: judge.fjcId ? 2 : 1, reason: "could have been sitting at the time" };
  }
  const isNear = (post: Post): boolean => areInOneState(post.court, person.court);
  const post = judge.posts.find((own) => overlaps(person, own) && suitsTitles(person, own));
  if (!post) {
    const isToCome = (own: Post): boolean =>
      yearsAfter(own, person) > 0 && yearsAfter(own, person) <= YEARS_BEFORE_COMMISSION;
    const later = judge.posts.find((own) => isToCome(own) && (isNear(own) || isRare));
    return later && hasMiddle && fit === FIT.initials
      ? { strength: 1, reason: `was appointed to ${later.court} later` }
      : undefined;
  }
  const isCourtUnknown = !isDistrict(person.court);
  const isWhole = listed.given.length === 1 && name.given.length === 1;
  const isSure =
    isCourtUnknown || (isSpelledOut && (hasMiddle || isRare || isWhole || isNear(post)));
  // A state judge, or an unlisted magistrate, may share a name with a judge far away.
  const isAtHome = person.isInHeader && !isCourtUnknown && !isNear(post) && !hasMiddle && !isRare;
  return isSure && !isAtHome
    ? { strength: 3, reason: `sat in ${post.court} at the time` }
    : undefined;
}

function choose(person: Person, links: Link[], roster: Roster): void {
  const [name] = person.names;
  const score = ({ judge, strength }: Link): number => {
    const fit = roster.fit(name, judge);
    const hasSuffix = name.suffix !== "" && name.suffix === judge.names[0].suffix;
    return 100 * Number(fit >= FIT.nickname) + 50 * Number(hasSuffix) + 10 * strength + fit;
  };
  const [best, second] = links.sort((one, other) => score(other) - score(one));
  if (!best || (second && score(second) === score(best))) return;
  person.listed = best.judge;
  const fitWords = FIT_WORDS[Math.max(...person.names.map((own) => roster.fit(own, best.judge)))];
  person.listedReason = `The roster's ${best.judge.written} ${best.reason}, and ${fitWords}.`;
}

/** Done case by case, since a father and a son may sit in one court under one spelling. */
export function linkInOwnCourt(person: Person, roster: Roster): void {
  const [name] = person.names;
  if (isBare(name)) return;
  const namesakes = surnamesOf(name).flatMap((surname) => roster.withSurname(surname));
  const linksAmong = (judges: Iterable<ListedJudge>): Link[] =>
    [...judges].flatMap((judge) => {
      const fit = roster.fit(name, judge);
      const link = fit ? inOwnCourt(person, judge, fit) : undefined;
      return link ? { judge, ...link } : [];
    });
  const links = linksAmong(new Set(namesakes));
  // Only a slip in the surname is left to try.
  choose(person, links.length > 0 ? links : linksAmong(roster.inCourt(person.court)), roster);
}

export function linkElsewhere(person: Person, roster: Roster): void {
  if (person.listed || isBare(person.names[0])) return;
  const fullest = person.names.filter(({ given }) => given.length === person.names[0].given.length);
  const links = new Map<ListedJudge, Link>();
  for (const name of fullest) {
    for (const judge of surnamesOf(name).flatMap((surname) => roster.withSurname(surname))) {
      const link = elsewhere(person, name, judge, roster);
      if (link) links.set(judge, { judge, ...link });
    }
  }
  choose(person, [...links.values()], roster);
}
