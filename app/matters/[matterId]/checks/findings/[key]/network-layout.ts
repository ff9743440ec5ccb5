import type { FoundPattern } from "@/lib/fees/collusion/finding";
import { ratiosToOutsiders } from "@/lib/fees/collusion/wording";

const MOST_IN_COLUMN = 14;

export interface NetworkNode {
  name: string;
  x: number;
  y: number;
  /** Where its name goes. */
  side: "left" | "right" | "top" | "bottom";
}

export interface NetworkLink {
  from: NetworkNode;
  to: NetworkNode;
  /** The rating over what outsiders gave the same firm. */
  ratio: number;
}

export interface Network {
  isCircle: boolean;
  nodes: NetworkNode[];
  links: NetworkLink[];
}

/** Firms that rate each other stand in a circle. Otherwise raters face the firms that they rated. */
export function layOutNetwork(finding: FoundPattern): Network {
  const ratios = ratiosToOutsiders(finding);
  const ratings = finding.ratings.map((rating, index) => ({ ...rating, ratio: ratios[index] }));
  const isCircle = finding.kind === "pair" || finding.kind === "ring" || finding.kind === "cycle";
  const farthestFirst = ratings.toSorted(
    (first, second) => Math.abs(Math.log(second.ratio)) - Math.abs(Math.log(first.ratio)),
  );
  const raters = isCircle
    ? inCircle(finding)
    : inColumn(
        farthestFirst.map(({ rater }) => rater),
        "left",
      );
  const rated = isCircle
    ? raters
    : inColumn(
        farthestFirst.map((rating) => rating.rated),
        "right",
      );
  const links = ratings.flatMap((rating) => {
    const from = raters.find(({ name }) => name === rating.rater);
    const to = rated.find(({ name }) => name === rating.rated);
    return from && to ? [{ from, to, ratio: rating.ratio }] : [];
  });
  return { isCircle, nodes: [...new Set([...raters, ...rated])], links };
}

function inCircle({ kind, firms, ratings }: FoundPattern): NetworkNode[] {
  const order = kind === "cycle" ? [firms[0]] : firms;
  while (order.length < firms.length)
    order.push(ratings.find(({ rater }) => rater === order.at(-1))!.rated);
  return order.map((name, index) => {
    const angle = (2 * Math.PI * (index - 0.5)) / order.length;
    const [x, y] = [Math.sin(angle), Math.cos(angle)];
    const side = Math.abs(x) > 0.1 ? (x < 0 ? "left" : "right") : y > 0 ? "top" : "bottom";
    return { name, x, y, side };
  });
}

function inColumn(repeated: string[], side: "left" | "right"): NetworkNode[] {
  const names = [...new Set(repeated)].slice(0, MOST_IN_COLUMN);
  return names.map((name, index) => ({
    name,
    side,
    x: side === "left" ? -1 : 1,
    y: 1 - (2 * index + 1) / names.length,
  }));
}
