import { describe, expect, it } from "vitest";
import { Adam } from "@/lib/numerics/adam";
import { leadingEigenvectors } from "@/lib/numerics/eigenvectors";
import { minimize } from "@/lib/numerics/lbfgs";
import { alignPoints, toPrincipalAxes } from "@/lib/numerics/procrustes";
import { Random } from "@/lib/numerics/random";

const near = (values, digits = 6) => Array.from(values, (value) => expect.closeTo(value, digits));

describe("optimisers", () => {
  it("L-BFGS follows Rosenbrock's valley to (1, 1)", () => {
    const valley = ([x, y], gradient) => {
      gradient.set([-400 * x * (y - x * x) - 2 * (1 - x), 200 * (y - x * x)]);
      return 100 * (y - x * x) ** 2 + (1 - x) ** 2;
    };
    const { position, converged } = minimize(valley, Float64Array.of(-1.2, 1), 1e-14);
    expect(converged).toBe(true);
    expect([...position]).toEqual(near([1, 1], 4));
  });

  it("L-BFGS says so when the gradient is wrong", () => {
    const uphill = ([x], gradient) => ((gradient[0] = -2 * x), x * x);
    expect(minimize(uphill, Float64Array.of(1), 1e-9).converged).toBe(false);
  });

  it("Adam reaches the top through noise, whatever each coordinate's scale", () => {
    const random = new Random(1);
    const position = new Float64Array(2);
    const adam = new Adam(position, 0.2, 500);
    for (let step = 0; step < 500; step++) {
      const noise = 0.1 * random.normal();
      adam.climb(Float64Array.of(1000 * (3 - position[0] + noise), 0.01 * (-2 - position[1])));
    }
    expect([...position]).toEqual(near([3, -2], 1));
  });
});

describe("leadingEigenvectors", () => {
  it("gives them in order, and zero past the rank", () => {
    // Eigenvalues 3, 1 and 0.
    const multiply = ([x, y], product) => product.set([2 * x + y, x + 2 * y, 0]);
    const vectors = leadingEigenvectors(
      multiply,
      { size: 3, count: 3, iterations: 40 },
      new Random(1),
    );
    expect([...vectors[0].map(Math.abs)]).toEqual(near([Math.SQRT1_2, Math.SQRT1_2, 0]));
    expect(vectors[1][0] * vectors[1][1]).toBeCloseTo(-0.5);
    expect([...vectors[2]]).toEqual(near([0, 0, 0]));
  });
});

describe("turning points", () => {
  const cross = Float64Array.of(3, 0, -3, 0, 0, 1, 0, -1);
  const moved = cross.map((_, at) => {
    const [x, y] = cross.subarray(at - (at % 2));
    return at % 2 === 0 ? 0.6 * x + 0.8 * y + 5 : 0.8 * x - 0.6 * y - 2;
  });

  it("Procrustes undoes a shift, a turn and a mirror", () => {
    expect([...alignPoints({ dimensions: 2, positions: moved }, cross)]).toEqual(near(cross));
  });

  it("the first principal axis is the long one", () => {
    const turned = toPrincipalAxes({ dimensions: 2, positions: moved }, new Random(1));
    expect([...turned.map(Math.abs)]).toEqual(near(cross.map(Math.abs)));
  });
});
