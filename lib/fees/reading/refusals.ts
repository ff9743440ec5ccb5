import { type Choice, InputError, type Place } from "@/lib/errors";
import { MAX_FIRMS, MAX_NEUTRALS } from "@/lib/limits";
import { flag } from "@/lib/tables/questions";
import { type Cell, quoted } from "@/lib/tables/sheet";
import { listQuoted } from "./firm-name";
import type { ReadingAnswers } from "./options";

export function tooMany(what: "firms" | "raters", place: Place): InputError {
  const cause = `There are too many ${what}. A matter may have ${MAX_FIRMS} firms and ${MAX_NEUTRALS} neutral raters.`;
  return new InputError("too-many-firms", cause, { place });
}

export function noRatings(place: Place): InputError {
  const cause =
    'No ratings were found. Put the firms\' names across the top and the raters\' down the side, or give one rating a row under the headings "rater", "rated" and "score".';
  return new InputError("no-ratings", cause, { place });
}

export function repeatChoices(thing: "score" | "ballot", answers: ReadingAnswers): Choice[] {
  return (["last", "first"] as const).map((repeats) => ({
    label: `Use the ${repeats} ${thing} given`,
    flag: flag("repeats", repeats),
    options: { ...answers, repeats },
  }));
}

export function whoAreTheRaters(
  evidence: string,
  place: Place,
  answers: ReadingAnswers,
): InputError {
  const choices = (["columns", "rows"] as const).map((ratersIn) => ({
    label: `Each ${ratersIn === "rows" ? "row" : "column"} is one rater's ballot`,
    flag: flag("raters-in", ratersIn),
    options: { ...answers, ratersIn },
  }));
  const cause = `${evidence}, so the table may be turned on its side. Are the raters in the rows or the columns?`;
  return new InputError("raters-in", cause, { place, choices });
}

export function whichColumnRates(
  columns: { column: number; top: Cell | undefined }[],
  place: Place,
  answers: ReadingAnswers,
): InputError {
  const choices = columns.map(({ column, top }) => ({
    label: `The raters are in column ${column}, which begins ${quoted(top ?? "")}`,
    flag: flag("rater-column", String(column)),
    options: { ...answers, raterColumn: column },
  }));
  const cause =
    "Each row seems to be one rating, but no heading says which of its two names gave it. Which column holds the raters?";
  return new InputError("rater-column", cause, { place, choices });
}

export function whatAreZeros(count: number, place: Place, answers: ReadingAnswers): InputError {
  const choices = (["unknown", "nothing"] as const).map((zeros) => ({
    label:
      zeros === "unknown" ? 'Zero means "don\'t know"' : 'Zero means "contributed next to nothing"',
    flag: flag("zeros", zeros),
    options: { ...answers, zeros },
  }));
  const cause = `The file has ${count} zeros and no blanks, so a zero may stand for a rating that was not given. What does a zero mean?`;
  return new InputError("zeros", cause, { place, choices });
}

export function areTheyTheSame(
  name: string,
  firm: string,
  place: Place,
  answers: ReadingAnswers,
): InputError {
  const choices = [
    {
      label: `Yes: read ${quoted(name)} as ${quoted(firm)}`,
      flag: flag("same", `${name}=${firm}`),
      options: { ...answers, same: [...(answers.same ?? []), { name, firm }] },
    },
    {
      label: "No: they are different",
      flag: flag("different", name),
      options: { ...answers, different: [...(answers.different ?? []), name] },
    },
  ];
  const cause = `The name ${quoted(name)} nearly matches ${quoted(firm)}, and may be another spelling of it. Are they the same?`;
  return new InputError("near-match", cause, { place, choices });
}

export function areTheyNeutrals(
  names: string[],
  place: Place,
  answers: ReadingAnswers,
): InputError {
  const isOne = names.length === 1;
  const choice = {
    label: `${isOne ? "This rater is a neutral" : "These raters are neutrals"}, with no claim on the fund`,
    flag: "--outside-raters",
    options: { ...answers, outsideRaters: true },
  };
  const cause = `${listQuoted(names)} ${isOne ? "rates others but is" : "rate others but are"} rated by nobody. A firm with a claim on the fund needs ratings of its own; an outside rater does not.`;
  return new InputError("outside-raters", cause, { place, choices: [choice] });
}
