import { selectRows } from "@/lib/learning/sparse-rows";
import { fitTopics } from "@/lib/learning/topics/fit-topics";
import { learnLabelWeights } from "@/lib/learning/topics/joint-prediction";
import { shareOfZeros } from "@/lib/learning/topics/model";
import { Random } from "@/lib/numerics/random";
import { stage } from "@/lib/numerics/stage";
import type { Compute } from "../analysis";
import type definition from "./definition";
import { pageFiles } from "./describing/attachments";
import { compareWithCategories } from "./describing/categories";
import * as tables from "./describing/result-tables";
import { makeStudy, meanShare, rounded } from "./describing/study";
import { summarizeStudy } from "./describing/summary";
import { typicalOpinions } from "./describing/topic-details";
import { showLabelWords, showTopics } from "./describing/word-lists";
import type { Picture } from "./page-data";
import { periodName } from "./periods";
import { commonestAccuracy, comparePredictors } from "./prediction/compare";
import { makeFolds } from "./prediction/folds";
import { placeOpinions } from "./prediction/place-opinions";
import { opinionRows } from "./reading/opinion-rows";
import { readCorpus, readOpinionsToPlace } from "./reading/read-corpus";
import { readTopicNames } from "./reading/read-names";

const compute: Compute<typeof definition, Picture> = async (files, options, computation) => {
  const names = await readTopicNames(files.corrections);
  const corpus = await readCorpus(files.corpus, options, computation.map);
  const { data, opinions, regions, periods, words } = corpus;
  const asked = files.predict
    ? await readOpinionsToPlace(files.predict, options, words, computation.map)
    : { ids: [], counts: selectRows(data.counts, []) };

  const end = options.compare ? 0.2 : 1;
  const fit = await fitTopics(data, options.topics, stage(computation, 0.1 * end, 0.7 * end));
  const { predictions, accuracy } = await placeOpinions(
    { corpus, fit },
    asked,
    options.predictor,
    stage(computation, 0.7 * end, end),
  );
  const { folds, keptApart } = makeFolds(opinions, new Random(computation.seed));
  const accuracies = options.compare
    ? await comparePredictors(corpus, folds, options.topics, stage(computation, end, 1))
    : [accuracy ?? []].flat();
  if (accuracies.length > 0) accuracies.push(commonestAccuracy(data));
  const usesWeights = options.compare || options.predictor === "paper";
  const labelWeights = usesWeights ? await learnLabelWeights(fit.model, data) : undefined;

  const study = makeStudy(corpus, fit);
  const topics = showTopics(study, names);
  const categories = compareWithCategories(
    study,
    topics.map(({ name }) => name),
  );
  const picture: Picture = {
    regions,
    periods: periods.map(periodName),
    cellSizes: study.members.map(({ length }) => length),
    topics,
    regionWords: showLabelWords(study, "regions"),
    periodWords: showLabelWords(study, "periods"),
    categories: categories?.shares,
  };

  return {
    ...summarizeStudy(study, picture, { keptApart, labelWeights, categories }),
    picture,
    tables: [
      ...(categories ? [tables.categoriesTable(categories)] : []),
      ...(files.predict ? [tables.predictionsTable(picture, predictions)] : []),
      tables.topicsTable(picture),
      tables.labelWordsTable(picture),
      ...(accuracies.length > 0 ? [tables.accuracyTable(accuracies)] : []),
      tables.sharesTable(study, picture),
      tables.opinionsTable(study, picture),
    ],
    result: {
      periods,
      regions,
      topics: topics.map(({ name, share, words: own }, topic) => ({
        name,
        share,
        words: own,
        typical: typicalOpinions(study, topic).map((opinion) => opinions[opinion].id),
        shares: regions.map((_, region) =>
          periods.map((_, period) => {
            const members = study.members[region * periods.length + period];
            return members.length > 0 ? rounded(meanShare(study, topic, members)) : null;
          }),
        ),
      })),
      regionWords: picture.regionWords,
      periodWords: picture.periodWords,
      predictions,
      accuracy: accuracies,
      categories,
      diagnostics: {
        sound: fit.isSettled,
        passes: fit.passes,
        shareOfZeros: shareOfZeros(fit.model),
        opinions: opinions.length,
        leftOut: corpus.leftOut,
        keptApart,
        labelWeights,
      },
    },
    attachments: () => pageFiles(study, opinionRows(files.corpus, options)),
  };
};

export default compute;
