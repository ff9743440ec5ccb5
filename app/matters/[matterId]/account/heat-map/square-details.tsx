import Link from "next/link";
import type { ReactNode } from "react";
import { formatPercent } from "@/lib/fees/money";
import { formatAmount, formatEffect, formatScore } from "../amounts";
import { ratingAt, type RatingMatrix, type Square } from "./rating-matrix";

interface SquareDetailsProps {
  matrix: RatingMatrix;
  square: Square;
  accountPath: string;
}

export function SquareDetails({ matrix, square, accountPath }: SquareDetailsProps): ReactNode {
  const rater = matrix.raters[square.row];
  const firm = matrix.firms[square.column];
  const isRated = ratingAt(matrix, square) !== undefined;
  return (
    <>
      <div role="status" aria-label="The chosen rating" className="space-y-3">
        <p className="font-serif text-lg font-semibold break-words">
          {isRated ? `${rater.name} on ${firm.name}` : "No rating"}
        </p>
        {isRated ? (
          <Figures matrix={matrix} square={square} />
        ) : (
          <p className="break-words">
            No rating of {firm.name} by {rater.name} went into this division, and nothing is filled
            in for it.
          </p>
        )}
      </div>
      <p className="flex flex-col gap-1 break-words print:hidden">
        <Link prefetch={false} href={`${accountPath}/firms/${firm.page}`}>
          All ratings of {firm.name}
        </Link>
        {rater.page > 0 && (
          <Link prefetch={false} href={`${accountPath}/ballots/${rater.page}`}>
            The ballot of {rater.name}
          </Link>
        )}
      </p>
    </>
  );
}

function Figures({ matrix, square }: Omit<SquareDetailsProps, "accountPath">): ReactNode {
  const { fundCents, steps, firms, reasons } = matrix;
  const [column, score, shade, impliedSteps, weight, effectSteps, reason] = ratingAt(
    matrix,
    square,
  )!;
  const figures = [
    ["Score given", formatScore(score)],
    ["Award it implied", shade === null ? "None" : formatAmount(impliedSteps / steps, fundCents)],
    ["Award made", formatAmount(firms[column].share, fundCents)],
    ["Weight", formatPercent(weight, 0)],
    ["Effect on the award", formatEffect(effectSteps && effectSteps / steps, fundCents)],
  ];
  return (
    <>
      <dl className="divide-rule divide-y">
        {figures.map(([name, value]) => (
          <div key={name} className="flex justify-between gap-3 py-1">
            <dt className="text-muted">{name}</dt>
            <dd className="figure font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="break-words">{reasons[reason]}</p>
    </>
  );
}
