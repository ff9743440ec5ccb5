import type { Kind } from "./roster";

export const KIND_NAMES: Record<Kind, string> = {
  "article-iii": "Article III",
  magistrate: "Magistrate",
  bankruptcy: "Bankruptcy",
  other: "Other or unknown",
};
