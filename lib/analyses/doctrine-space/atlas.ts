import { type FixedMap, placeOpinion } from "@/lib/citations/place-opinion";
import { findUsCitations, indexByUsCitation } from "@/lib/citations/us-reports";
import { KdTree } from "@/lib/learning/kd-tree";
import {
  type DoctrineMap,
  type MappedCase,
  type PlacedOpinion,
  rounded,
  toFixedMap,
} from "./result";

export const NEIGHBOURS = 5;

export interface IssueVote {
  issue: string;
  /** The issues of the nearest cases that have one, nearest first. */
  issues: string[];
  count: number;
}

/** Answers questions about a finished map, in the worker and in the browser alike. */
export class Atlas {
  readonly cases: MappedCase[];
  readonly fixed: FixedMap;
  private readonly tree: KdTree;
  private readonly byCitation: Map<string, number[]>;
  private readonly coded: MappedCase[];
  private readonly codedTree: KdTree;

  constructor(map: DoctrineMap) {
    this.cases = map.cases;
    this.fixed = toFixedMap(map);
    this.tree = new KdTree(this.fixed);
    this.byCitation = indexByUsCitation(map.cases);
    this.coded = map.cases.filter(({ issue }) => issue !== undefined);
    const positions = Float64Array.from(this.coded.flatMap(({ position }) => position));
    this.codedTree = new KdTree({ dimensions: map.dimensions, positions });
  }

  neighbours(position: number[], except?: number): number[] {
    return this.tree
      .nearest(position, NEIGHBOURS, (index) => index !== except)
      .map(({ index }) => index);
  }

  /** The commonest issue among the nearest cases that have one. A tie goes to the nearer. */
  issueVote(position: number[], except?: MappedCase): IssueVote | undefined {
    const issues = this.codedTree
      .nearest(position, NEIGHBOURS, (index) => this.coded[index] !== except)
      .map(({ index }) => this.coded[index].issue!);
    const counts = issues.map((issue) => issues.filter((other) => other === issue).length);
    const count = Math.max(...counts);
    return count > 0 ? { issue: issues[counts.indexOf(count)], issues, count } : undefined;
  }

  place(text: string): PlacedOpinion {
    const citations = findUsCitations(text);
    const unmatched = citations.filter((cite) => !this.byCitation.has(cite));
    const cites = citations.flatMap((cite) => this.byCitation.get(cite) ?? []);
    if (cites.length === 0) return { cites, neighbours: [], unmatched };
    const position = Array.from(placeOpinion(this.fixed, cites).position, rounded);
    const suggestedIssue = this.issueVote(position)?.issue;
    return { position, cites, neighbours: this.neighbours(position), suggestedIssue, unmatched };
  }
}
