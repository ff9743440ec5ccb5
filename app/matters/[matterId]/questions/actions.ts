"use server";

import { guardedAction } from "@/lib/server/access/guards";
import { answerQuestion } from "@/lib/server/findings/answer-question";
import { answerSchema } from "./answer-schema";

export const answerQuestionAction = guardedAction(
  "questions.answer",
  answerSchema,
  (grant, answer) => answerQuestion(grant, answer),
);
