import { z } from "zod";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { idField, requiredText } from "@/lib/server/fields";

export const answerSchema = z.object({
  questionId: idField,
  answer: requiredText("An answer", MAX_TEXT_LENGTH.statement),
});
