// The built command beside CmdStan, whole process. Parts: cmdstan, direct. Both need CMDSTAN.
import { buildModel } from "@/lib/fees/methods/robust/model";
import { fitRobust } from "@/lib/fees/methods/robust/fit-robust";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { summarizeDraws } from "@/lib/numerics/diagnostics/summarize-draws";
import { runCmdStan, type CmdStanRun } from "./cmdstan";
import { stanData } from "./gaming/stan-data";
import { isAsked, seeds, simulatedFile } from "./gaming/study";
import { markdownTable } from "./markdown-table";
import { stanRatings } from "./stan-ratings";
import { timeMeruit } from "./time-process";

function worstEss({ chains, width }: CmdStanRun): number {
  return Math.min(...summarizeDraws(chains, width).map(({ bulkEss }) => bulkEss));
}

/** Both samplers have the same density, so their means should differ by simulation error alone. */
async function largestGap(prepared, stan: CmdStanRun): Promise<number> {
  const { chains } = await fitRobust(prepared, { draws: 100_000 }, quietComputation(1));
  const ours = summarizeDraws(chains, stan.width);
  const gaps = summarizeDraws(stan.chains, stan.width).map(
    ({ mean, simulationError }, firm) =>
      Math.abs(mean - ours[firm].mean) / Math.hypot(simulationError, ours[firm].simulationError),
  );
  return Math.max(...gaps);
}

async function raceCmdStan(isSameDensity: boolean): Promise<void> {
  const row = markdownTable(
    ...["Matter", "Meruit: CPU seconds", "Effective draws a second", "CmdStan: CPU seconds"],
    ...["Effective draws a second", "Ratio"],
    ...(isSameDensity ? ["Largest gap in a mean share, in standard errors"] : []),
  );
  for (const seed of seeds(3)) {
    const { prepared } = prepareRatings(simulateMatter({ firms: 10, scheme: "paper-pair", seed }));
    const { cpuSeconds, stdout } = timeMeruit(
      "allocate",
      simulatedFile(10, "paper-pair", seed),
      "--json",
    );
    const { diagnostics } = JSON.parse(stdout);
    const settings = { variables: ["share"], seed };
    const stan = isSameDensity
      ? runCmdStan("robust", stanData(buildModel(prepared)), { ...settings, draws: 2000 })
      : runCmdStan("direct-collusion-resistant", stanRatings(prepared), settings);
    const [ours, theirs] = [diagnostics.minBulkEss / cpuSeconds, worstEss(stan) / stan.cpuSeconds];
    row(
      ...[seed, cpuSeconds.toFixed(2), ours.toFixed(0), stan.cpuSeconds.toFixed(1)],
      ...[theirs.toFixed(0), `${(ours / theirs).toFixed(0)}×`],
      ...(isSameDensity ? [(await largestGap(prepared, stan)).toFixed(1)] : []),
    );
  }
}

if (isAsked("cmdstan")) await raceCmdStan(true);
if (isAsked("direct")) await raceCmdStan(false);
