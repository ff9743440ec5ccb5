import { groupBy } from "@/lib/multimap";
import { type Atlas, type IssueVote, NEIGHBOURS } from "./atlas";
import type { MappedCase } from "./result";

export interface Suggestion {
  subject: MappedCase;
  vote: IssueVote;
}

export interface IssueReview {
  /** The share of coded cases whose issue is the commonest among their neighbours. */
  agreement?: number;
  /** The share that have the commonest issue, which is the best that a blind guess can do. */
  commonestShare: number;
  uncoded: Suggestion[];
  /** Most of the neighbours share another issue, and none has the case's own. Clearest first. */
  disputed: Suggestion[];
}

export function reviewIssues(atlas: Atlas): IssueReview {
  const votes = atlas.cases.flatMap((subject) => {
    const vote = atlas.issueVote(subject.position, subject);
    return vote ? [{ subject, vote }] : [];
  });
  const coded = votes.filter(({ subject }) => subject.issue !== undefined);
  const agreeing = coded.filter(({ subject, vote }) => subject.issue === vote.issue);
  const clearestFirst = (first: Suggestion, second: Suggestion): number =>
    second.vote.count - first.vote.count || first.subject.uncertainty - second.subject.uncertainty;
  const sizes = [...groupBy(coded, ({ subject }) => subject.issue).values()].map(
    ({ length }) => length,
  );
  return {
    commonestShare: sizes.reduce((most, size) => Math.max(most, size / coded.length), 0),
    agreement: coded.length > 0 ? agreeing.length / coded.length : undefined,
    uncoded: votes.filter(({ subject }) => subject.issue === undefined).sort(clearestFirst),
    disputed: coded
      .filter(
        ({ subject, vote }) => 2 * vote.count > NEIGHBOURS && !vote.issues.includes(subject.issue!),
      )
      .sort(clearestFirst),
  };
}
