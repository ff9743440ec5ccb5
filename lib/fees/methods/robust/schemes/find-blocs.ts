import { BLOC } from "../priors";
import { isWorthTesting, type Screen, type Suspect } from "./screen";

/**
 * Up to half of a firm's raters who mark it down together, perhaps by too little to stand out alone.
 * The larger a firm's share, the more there is to gain and the likelier it is to be the target.
 */
export function findBlocs(screen: Screen, shares: number[]): Suspect[] {
  return shares.flatMap((share, firm) => {
    const ratings = screen
      .ratingsOf(firm)
      .sort((first, second) => screen.residual(first) - screen.residual(second));
    return BLOC.sizes
      .filter((size) => ratings.length >= Math.max(BLOC.leastRaters, 2 * size))
      .map((size) => {
        const odds = (BLOC.chance * share) / (BLOC.sizes.length * choose(ratings.length, size));
        return screen.suspect("bloc", ratings.slice(0, size), BLOC, odds);
      })
      .filter(isWorthTesting);
  });
}

function choose(count: number, size: number): number {
  return size === 0 ? 1 : (count / size) * choose(count - 1, size - 1);
}
