import { Random } from "@/lib/numerics/random";
import type { Example } from "../analysis";
import type definition from "./definition";

const JUDGES = ["Alder", "Birch", "Cedar", "Hazel"];
const OPINIONS_EACH = 15;
/** A sentence takes one wording from each list. Each judge leans to one place in every list. */
const WORDINGS = [
  ["Accordingly,", "Thus,", "To be sure,", "In short,"],
  ["the petitioner", "the agency", "the court below", "the State"],
  ["contends that", "insists that", "maintains that", "says that"],
  ["the statute", "this provision", "the Act", "that rule"],
  ["plainly bars", "does not reach", "cannot support", "simply forecloses"],
  ["the claim.", "such a suit.", "any relief here.", "that result."],
];
const LEANING = 0.12;

export function simulateOpinion(judge: number, sentences: number, random: Random): string {
  const pick = (wordings: string[]): string =>
    wordings[random.uniform() < LEANING ? judge : random.below(wordings.length)];
  return Array.from({ length: sentences }, (_, sentence) => {
    return WORDINGS.map(pick).join(" ") + (sentence % 8 === 7 ? "\n\n" : " ");
  }).join("");
}

export default function example(): Example<typeof definition> {
  const random = new Random(1);
  const known = Array.from({ length: OPINIONS_EACH * JUDGES.length }, (_, index) => {
    const judge = index % JUDGES.length;
    const text = simulateOpinion(judge, 50 + random.below(300), random);
    return JSON.stringify({ id: `opinion-${index + 1}`, author: JUDGES[judge], text });
  });
  const joint = `PER CURIAM.\n\n${simulateOpinion(1, 340, random)}${simulateOpinion(3, 170, random)}`;
  return {
    files: [
      { input: "known", name: "Simulated signed opinions.jsonl", text: known.join("\n") },
      { input: "questioned", name: "Simulated per curiam.txt", text: joint },
    ],
    options: {},
    truth: "Of four invented judges, Birch wrote the first two thirds, and Hazel the rest.",
  };
}
