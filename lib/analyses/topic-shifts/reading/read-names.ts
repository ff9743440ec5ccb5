import { orBlank, textColumn } from "@/lib/tables/columns";
import { readRecords } from "@/lib/tables/read-records";
import type { DataFile } from "../../analysis";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import type { TopicName } from "../topic-names";

const FIELDS = { words: orBlank(textColumn("words")), name: orBlank(textColumn("name")) };

export async function readTopicNames(files: DataFile[]): Promise<TopicName[]> {
  const names = [];
  for (const file of files) {
    for (const { values } of (await readRecords(file, FIELDS, file.reading)).records) {
      const { words, name = "" } = values;
      if (words) names.push({ words, name: name.slice(0, MAX_TEXT_LENGTH.name) });
    }
  }
  return names;
}
