import type { z } from "zod";
import type { Computation } from "@/lib/numerics/computation";
import type { TableOptions } from "@/lib/tables/open-table";
import type { TableSource } from "@/lib/tables/source";
import type { Findings } from "./findings";

/** A file, or several, that an analysis asks for. */
export interface FileInput {
  title: string;
  description: string;
  optional?: boolean;
  several?: boolean;
  /** Opinions, dockets and the like: they get no preview of columns, and may be pasted. */
  documents?: boolean;
  /** The command takes it as FILE, not under a flag named for its key. At most one may be. */
  positional?: boolean;
}

/**
 * The default export of `lib/analyses/<name>/definition.ts`. The web process loads it, so it
 * imports nothing heavy.
 */
export interface Analysis {
  /** Its folder, its command and its address. */
  name: string;
  title: string;
  /** One sentence on the question that it answers. */
  answers: string;
  /** One sentence on the data that it needs. */
  needs: string;
  /** Raised whenever the same input and seed would give another result. */
  version: number;
  inputs: Record<string, FileInput>;
  /** Drives the form, the command's flags and the checks of both. See options.ts. */
  options: z.ZodObject;
  /** The options from which the default seed comes, where the others must not change the fit. */
  seededBy?: string[];
  /**
   * What its view may save for a user. Every later run of theirs gets the saved ones, as one more
   * file of JSON Lines for its input `corrections`.
   */
  correction?: z.ZodObject;
  /** Its view is given the saved corrections and applies them, so saving one starts no new run. */
  showsCorrectionsAtOnce?: boolean;
}

export interface DataFile extends TableSource {
  /** Its limits and the user's answers, to pass to `openRecords` or `openContent`. */
  reading: TableOptions;
}

type FilesFor<Input extends FileInput> = Input extends { several: true }
  ? DataFile[]
  : Input extends { optional: true }
    ? DataFile | undefined
    : DataFile;

export type FilesOf<Definition extends Analysis> = {
  [Key in keyof Definition["inputs"]]: FilesFor<Definition["inputs"][Key]>;
};

export type OptionsOf<Definition extends Analysis> = z.output<Definition["options"]>;

/** The default export of `lib/analyses/<name>/compute.ts`. It refuses bad data with InputError. */
export type Compute<Definition extends Analysis, Picture = unknown> = (
  files: FilesOf<Definition>,
  options: OptionsOf<Definition>,
  computation: Computation,
) => Promise<Findings<Picture>>;

/** What the default export of `lib/analyses/<name>/example.ts` returns: small, simulated data. */
export interface Example<Definition extends Analysis = Analysis> {
  files: { input: keyof Definition["inputs"] & string; name: string; text: string }[];
  options: z.input<Definition["options"]>;
  /** A sentence on what was planted in it, to compare the result with. */
  truth: string;
}

/** Keeps the exact types of the inputs and options, from which those of `Compute` follow. */
export function defineAnalysis<const Definition extends Analysis>(
  definition: Definition,
): Definition {
  return definition;
}
