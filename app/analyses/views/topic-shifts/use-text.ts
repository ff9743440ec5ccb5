import { type CorpusIndex, textsFile } from "@/lib/analyses/topic-shifts/page-data";
import { useAttachments } from "../../use-attachments";
import { useExplorer } from "./explorer";

export function useText(
  { textsInAFile }: CorpusIndex,
  opinion: number,
): { text?: string; hasFailed?: boolean } {
  const { files, hasFailed } = useAttachments<string[]>(useExplorer().address, [
    textsFile(opinion, textsInAFile),
  ]);
  return { text: files?.[0][opinion % textsInAFile], hasFailed };
}
