import type { Stage } from "@/lib/server/database/generated/enums";

export const STAGE_TITLES: Record<Stage, string> = {
  draft: "Draft",
  rating: "Rating",
  closed: "Closed",
  proposed: "Proposed",
  final: "Final",
};
