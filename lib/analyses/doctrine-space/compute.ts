import { refuseOver } from "@/lib/citations/columns";
import { MAX_OPINION_CHARACTERS } from "@/lib/citations/limits";
import { readVotes } from "@/lib/citations/read-votes";
import { InputError } from "@/lib/errors";
import { openContent } from "@/lib/tables/bytes";
import { decodeText } from "@/lib/tables/text";
import type { Compute, DataFile } from "../analysis";
import { Atlas } from "./atlas";
import type definition from "./definition";
import { assumptions, diagnosticLines, headline } from "./describe-result";
import { fitMap } from "./fit-map";
import { readNetwork } from "./read-network";
import type { DoctrineResult } from "./result";
import { resultTables } from "./result-tables";
import { reviewIssues } from "./review-issues";

const USUAL_DRAWS = 2000;

const compute: Compute<typeof definition, null> = async (files, options, computation) => {
  const model = options.model ?? (files.votes ? "two-stage" : "effects");
  if (!files.votes && (model === "agreement" || model === "two-stage")) {
    throw new InputError("no-votes", `The ${model} model needs a file of votes.`);
  }
  const linked = await readNetwork(files, options.issueArea);
  const votes = files.votes ? await readVotes(files.votes) : new Map();
  const texts = [];
  for (const file of files.opinions) texts.push({ name: file.name, text: await readOpinion(file) });

  const { dimensions, falloff } = options;
  const draws = options.draws ?? (options.fit === "nuts" ? USUAL_DRAWS : undefined);
  const settings = { model, dimensions, falloff, draws };
  const { map, convergence } = await fitMap(linked, votes, settings, computation);
  const atlas = new Atlas(map);
  const review = reviewIssues(atlas);
  for (const { subject, vote } of [...review.uncoded, ...review.disputed]) {
    subject.suggestedIssue = vote.issue;
  }

  const opinions = texts.map(({ name, text }) => ({ name, ...atlas.place(text) }));
  const warnings = [
    ...(convergence?.warnings ?? []),
    ...linked.warnings,
    ...opinions
      .filter(({ position }) => !position)
      .map(({ name }) => `${name} cites no case on the map, and so has no place.`),
  ];
  const result: DoctrineResult = {
    ...map,
    unplaced: linked.unplaced.map(({ id }) => id),
    opinions,
    diagnostics: { sound: true, ...convergence, warnings },
  };
  return {
    headline: headline(result, review),
    warnings,
    picture: null,
    tables: resultTables(result, review, linked.unplaced),
    diagnostics: diagnosticLines(result, linked),
    assumptions: assumptions(result),
    result,
  };
};

async function readOpinion(file: DataFile): Promise<string> {
  const { bytes } = await openContent(file, file.reading.limits);
  let text = "";
  for await (const piece of decodeText(bytes, file.name)) {
    text += piece;
    refuseOver(MAX_OPINION_CHARACTERS, text.length, "characters", file.name);
  }
  return text;
}

export default compute;
