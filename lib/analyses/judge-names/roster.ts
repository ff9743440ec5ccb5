import { compareNames, FIT, type Nicknames, shareMiddleName } from "./compare-names";
import { areInOneState } from "./courts";
import { addTo } from "@/lib/multimap";
import { type PersonName, surnamesOf } from "./person-name";

export type Kind = "article-iii" | "magistrate" | "bankruptcy" | "other";

/** ISO dates. An empty one is unknown, or still to come. */
export interface Period {
  from: string;
  to: string;
}

export interface Post extends Period {
  court: string;
  kind: Kind;
}

export interface ListedJudge {
  fjcId?: string;
  /** The id in a list of magistrate or bankruptcy judges. */
  listId?: string;
  kind: Kind;
  written: string;
  /** The official one first. */
  names: PersonName[];
  posts: Post[];
  /** The years in which a person born and dead at these dates could have been a judge. */
  life?: Period;
}

export class Roster {
  readonly size: number = 0;
  private readonly bySurname = new Map<string, ListedJudge[]>();
  private readonly byCourt = new Map<string, ListedJudge[]>();

  constructor(
    judges: ListedJudge[],
    readonly nicknames: Nicknames,
  ) {
    const articleThreeFirst = judges.toSorted((one, other) => +!one.fjcId - +!other.fjcId);
    for (const judge of articleThreeFirst) {
      const later = judge.fjcId ? undefined : this.laterSelf(judge);
      const kept = later ?? judge;
      for (const { court } of judge.posts) {
        if (!this.inCourt(court).includes(kept)) addTo(this.byCourt, court, kept);
      }
      if (later) {
        later.listId = judge.listId;
        later.posts.push(...judge.posts);
        later.names.push(...judge.names);
        continue;
      }
      this.size++;
      for (const surname of surnamesOf(judge.names[0])) addTo(this.bySurname, surname, judge);
    }
  }

  withSurname(surname: string): ListedJudge[] {
    return this.bySurname.get(surname) ?? [];
  }

  inCourt(court: string): ListedJudge[] {
    return this.byCourt.get(court) ?? [];
  }

  fit(name: PersonName, { names }: ListedJudge): number {
    return Math.max(...names.map((listed) => compareNames(name, listed, this.nicknames)));
  }

  /** The Article III judge whom a magistrate or bankruptcy judge went on to be. */
  private laterSelf({ names: [name], posts }: ListedJudge): ListedJudge | undefined {
    const fitting = this.withSurname(name.surname).filter((judge) => {
      if (!judge.fjcId || judge.listId || this.fit(name, judge) < FIT.initials) return false;
      const followed = (earlier: Post): boolean =>
        judge.posts.some(
          ({ court, from }) => areInOneState(court, earlier.court) && from > earlier.from,
        );
      if (posts.length > 0 && judge.posts.length > 0) return posts.some(followed);
      return shareMiddleName(name, judge.names[0]) && name.key === judge.names[0].key;
    });
    return fitting.length === 1 ? fitting[0] : undefined;
  }
}
