import { allocate } from "@/lib/fees/allocate";
import type { PreviewInput } from "@/lib/server/findings/preview-exclusion";
import type { RunHandler } from "../run-handler";

const runExclusionPreview: RunHandler<PreviewInput> = async ({ input }, computation) => ({
  result: await allocate(input.after, computation),
});

export default runExclusionPreview;
