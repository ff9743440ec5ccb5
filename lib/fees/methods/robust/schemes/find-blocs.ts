import { BLOC, CLAQUE } from "../priors";
import { isWorthTesting, type Screen, type Suspect } from "./screen";

/**
 * Up to half of a firm's raters who mark it down together, or up (a claque), perhaps by too little
 * to stand out alone. The larger a firm's share, the more there is to gain by either. Only the
 * likelier direction is tested, since each would explain away the other's evidence.
 */
export function findBlocs(screen: Screen, shares: number[]): Suspect[] {
  return shares.flatMap((share, firm) => {
    const rising = screen
      .ratingsOf(firm)
      .sort((first, second) => screen.residual(first) - screen.residual(second));
    const suspects = BLOC.sizes
      .filter((size) => rising.length >= Math.max(BLOC.leastRaters, 2 * size))
      .flatMap((size) => {
        const chance = share / (BLOC.sizes.length * choose(rising.length, size));
        return [
          screen.suspect("bloc", rising.slice(0, size), BLOC, BLOC.chance * chance),
          screen.suspect("claque", rising.slice(-size), CLAQUE, CLAQUE.chance * chance),
        ];
      })
      .filter(isWorthTesting)
      .sort((first, second) => second.logPosteriorOdds - first.logPosteriorOdds);
    return suspects.filter(({ scheme }) => scheme.kind === suspects[0].scheme.kind);
  });
}

function choose(count: number, size: number): number {
  return size === 0 ? 1 : (count / size) * choose(count - 1, size - 1);
}
