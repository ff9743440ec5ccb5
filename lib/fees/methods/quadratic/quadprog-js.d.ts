declare module "quadprog-js" {
  /** Minimises ½xᵀQx + cᵀx subject to Ax ≤ b, of which the first `equalities` rows hold exactly. */
  export default function solve(
    quadratic: number[][],
    linear: number[],
    constraints: number[][],
    bounds: number[],
    equalities?: number,
  ): { solution: number[] };
}
