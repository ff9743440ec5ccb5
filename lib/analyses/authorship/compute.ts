import { InputError } from "@/lib/errors";
import type { Computation } from "@/lib/numerics/computation";
import { checkIn } from "@/lib/numerics/stage";
import type { Compute, DataFile } from "../analysis";
import { Attributor } from "./attributor";
import { namedBench } from "./bench";
import type { Setting } from "./candidates";
import { assembleCorpus, type Corpus } from "./corpus";
import type definition from "./definition";
import { type Answer, describeResult } from "./describe-result";
import { type Model, MODEL_FILE, modelSchema, QUESTIONED_FILE, type Validation } from "./model";
import { runPaperMethod } from "./paper/paper-method";
import { kindOfFile, readDocument, readOpinions } from "./reading/read-opinions";
import { trainModel } from "./training/train";

export interface Picture {
  judges: string[];
  validation: Validation;
}

export interface ShownOpinion {
  id: string;
  signedBy: string[];
  text: string;
  setting: Setting;
}

/** The page offers this many for reading. The tables have them all. */
const MOST_SHOWN = 200;
/** The paper's kernel grows with the square of the signed and questioned opinions together. */
const MOST_COMPARED = 8000;

async function readModel(file: DataFile): Promise<Model> {
  const json = await readDocument(file, "model");
  try {
    return modelSchema.parse(JSON.parse(json));
  } catch {
    const cause = "This model is damaged, or from another release. Train it again.";
    throw new InputError("bad-model", cause, { place: { file: file.name } });
  }
}

async function learn(
  known: DataFile[],
  bench: string[],
  computation: Computation,
): Promise<{ model: Model; corpus?: Corpus; leftOut: number }> {
  if (known.length === 1 && (await kindOfFile(known[0])) === "model") {
    return { model: await readModel(known[0]), leftOut: 0 };
  }
  const opinions = await readOpinions(known);
  const corpus = assembleCorpus(opinions);
  // A misspelt name is refused before the wait.
  namedBench(corpus.judges, bench);
  const leftOut = opinions.length - corpus.opinions.length;
  return { model: await trainModel(corpus, computation), corpus, leftOut };
}

const compute: Compute<typeof definition, Picture> = async (files, options, computation) => {
  const questioned = await readOpinions(files.questioned);
  const { model, corpus, leftOut } = await learn(files.known, options.bench ?? [], computation);
  const bench = options.bench?.length ? namedBench(model.judges, options.bench) : undefined;
  const judges = model.judges.map(({ name }) => name);

  const attributor = new Attributor(model);
  const answers: Answer[] = [];
  for (const { id, text, kind, authors: signedBy, term = options.term } of questioned) {
    if (answers.length % 100 === 0) await checkIn(computation, 0.9, "Attributing");
    answers.push({ id, kind, signedBy, term, ...attributor.attribute(text, { term, bench }) });
  }

  let paper;
  if (options.method === "paper") {
    if (!corpus || corpus.opinions.length + questioned.length > MOST_COMPARED) {
      const cause = `The paper's method needs the signed opinions themselves, and at most ${MOST_COMPARED} opinions in all.`;
      throw new InputError("bad-option", cause);
    }
    await checkIn(computation, 0.95, "Running the paper's method");
    const asked = questioned.map(({ text }, index) => ({
      text,
      bench: answers[index].candidates.map(({ author }) => judges.indexOf(author)),
    }));
    paper = await runPaperMethod(corpus, asked, computation.seed);
  }

  return {
    ...describeResult(model, answers, leftOut, paper),
    picture: { judges, validation: model.validation },
    result: { attributions: answers, judges: model.judges, validation: model.validation, paper },
    async *attachments() {
      yield { name: MODEL_FILE, value: model };
      const shown = questioned.slice(0, MOST_SHOWN).map(({ text }, index): ShownOpinion => {
        const { id, signedBy, term } = answers[index];
        return { id, signedBy, text, setting: { term, bench } };
      });
      yield { name: QUESTIONED_FILE, value: shown };
    },
  };
};

export default compute;
