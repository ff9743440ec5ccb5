import { TextRun } from "docx";
import { withoutControls } from "../text";

/** Every court's Word has it, and Word finds another font for any character that it lacks. */
export const WORD_FONT = "Times New Roman";

/** Word measures lengths in twentieths of a point. */
export function twips(points: number): number {
  return Math.round(points * 20);
}

export function runs(text: string, bold: boolean = false): TextRun[] {
  return withoutControls(text)
    .split("\n")
    .map((line, index) => new TextRun({ text: line, break: index && 1, bold: bold || undefined }));
}
