import { expect, test } from "vitest";
import { fitLinearMachine, margin } from "@/lib/learning/linear-machine";
import { addRow, SparseRowsBuilder } from "@/lib/learning/sparse-rows";
import { minimize } from "@/lib/numerics/lbfgs";
import { Random } from "@/lib/numerics/random";
import { dot } from "@/lib/numerics/vectors";

test("the dual descent ends where L-BFGS on the primal loss does", () => {
  const random = new Random(1);
  const builder = new SparseRowsBuilder();
  const signs = Array.from({ length: 200 }, () => {
    const values = [random.normal(), random.normal(), random.normal()].map((value) => value / 2);
    values.forEach((value, column) => builder.add(column, value));
    builder.endRow();
    return Math.sign(values[0] - 2 * values[1] + 0.3 + random.normal() / 2);
  });
  const features = builder.build(3);
  const primal = (position, gradient) => {
    gradient.set(position);
    let loss = dot(position, position) / 2;
    signs.forEach((sign, row) => {
      const slack = Math.max(
        0,
        1 - sign * margin({ weights: position, intercept: position[3] }, features, row),
      );
      loss += slack * slack;
      addRow(features, row, -2 * slack * sign, gradient);
      gradient[3] -= 2 * slack * sign;
    });
    return loss;
  };
  const { position } = minimize(primal, new Float64Array(4), 1e-9);
  const { weights, intercept } = fitLinearMachine(
    features,
    [...signs.keys()],
    (row) => signs[row] > 0,
    1,
    random,
  );
  [...weights, intercept].forEach((value, at) => expect(value).toBeCloseTo(position[at], 1));
});
