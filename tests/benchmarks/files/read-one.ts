// Reads one file in a process of its own, so that its time and peak memory are the file's alone.
import { isInputError } from "@/lib/errors";
import { readRatings } from "@/lib/fees/reading/read-ratings";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { numberColumn, textColumn, yesNoColumn } from "@/lib/tables/columns";
import { sourceFromPath } from "@/lib/tables/file-source";
import { openRecords } from "@/lib/tables/read-records";

async function read(reader: string, path: string): Promise<string> {
  const source = sourceFromPath(path);
  if (reader === "ratings")
    return `${(await readRatings(source)).ratingSet.ratings.length} ratings`;
  const fields = {
    id: textColumn("id"),
    amount: numberColumn("amount"),
    won: yesNoColumn("won"),
    text: textColumn("text"),
  };
  let count = 0;
  const { batches } = await openRecords(source, fields, { limits: DATA_FILE_LIMITS });
  for await (const batch of batches) count += batch.length;
  return `${count} rows`;
}

const outcome = await read(process.argv[2], process.argv[3]).catch((error) => {
  if (!isInputError(error)) throw error;
  return `refused: ${error.code}`;
});
console.log(outcome);
