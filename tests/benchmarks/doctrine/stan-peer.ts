import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parameterCount, type SpaceModel } from "@/lib/learning/latent-space/model";
import { posteriorModel } from "@/lib/learning/latent-space/posterior-model";
import { Random } from "@/lib/numerics/random";
import { mean } from "@/lib/numerics/vectors";
import { compileStanModel, runCmdStan } from "../cmdstan";
import { timeProcess } from "../time-process";

type Cases = { cites: number[] }[];

const STAN_MODEL = "citation-space";
const GRADIENTS = 400;
const STEP_SIZE = 2 ** -16;

function stanData(cases: Cases) {
  const pairs = cases.flatMap(({ cites }, citing) =>
    Array.from({ length: citing }, (_, cited) => [
      citing + 1,
      cited + 1,
      Number(cites.includes(cited)),
    ]),
  );
  const [citing, cited, cites] = [0, 1, 2].map((part) => pairs.map((pair) => pair[part]));
  return { cases: cases.length, dimensions: 2, pairs: pairs.length, citing, cited, cites };
}

export function stanChain(cases: Cases) {
  const options = { variables: ["intercept"], seed: 1, chains: 1, warmup: 250, draws: 250 };
  const { chains, cpuSeconds } = runCmdStan(STAN_MODEL, stanData(cases), options);
  return { cpuSeconds, intercept: mean(chains[0]) };
}

/** The difference between one long trajectory and one short, so that start-up does not count. */
export function stanGradientSeconds(cases: Cases, scratch: string) {
  const dataFile = join(scratch, "stan.json");
  writeFileSync(dataFile, JSON.stringify(stanData(cases)));
  const [short, long] = [1, 1 + GRADIENTS].map(
    (steps) =>
      timeProcess(compileStanModel(STAN_MODEL), [
        ...["sample", "num_warmup=0", "num_samples=1", "adapt", "engaged=0", "algorithm=hmc"],
        ...["engine=static", `int_time=${steps * STEP_SIZE}`, `stepsize=${STEP_SIZE}`, "init=1"],
        ...["data", `file=${dataFile}`, "output", `file=${join(scratch, "stan.csv")}`],
      ]).cpuSeconds,
  );
  return (long - short) / GRADIENTS;
}

export function ownGradientSeconds(cases: Cases) {
  const network = {
    size: cases.length,
    senders: Int32Array.from(cases.flatMap(({ cites }, citing) => cites.map(() => citing))),
    receivers: Int32Array.from(cases.flatMap(({ cites }) => cites)),
  };
  const model: SpaceModel = { network, dimensions: 2, falloff: "squared", hasEffects: true };
  const posterior = posteriorModel({ model, mode: new Float64Array(parameterCount(model)) });
  const random = new Random(1);
  const position = Float64Array.from(
    { length: posterior.dimension },
    () => 2 * random.uniform() - 1,
  );
  const gradient = new Float64Array(posterior.dimension);
  const before = process.cpuUsage();
  for (let count = 0; count < GRADIENTS; count++) posterior.logDensity(position, gradient);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / GRADIENTS;
}
