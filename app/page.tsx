import Link from "next/link";
import { guardedPage } from "@/lib/server/access/guards";

const STEPS = [
  [
    "Firms rate each other",
    "Each firm says how the firms whose work it saw compare. Ballots stay sealed until the close.",
  ],
  [
    "The ratings become one division",
    "A rating far out of line is discounted, and so are favours exchanged. Every rating's effect is shown in dollars.",
  ],
  [
    "The court gets a record",
    "A report fit to file, objections and rulings, and a record that any party's expert can recompute to the cent.",
  ],
];

export default guardedPage("public", () => (
  <div className="mx-auto max-w-4xl py-8 sm:py-16">
    <title>Meruit</title>
    <h1 className="text-4xl sm:text-5xl">As much as was earned</h1>
    <p className="text-muted mt-5 max-w-prose text-xl">
      Meruit helps a special master divide a class-action fee award among law firms, from the
      judgment of those who saw the work.
    </p>
    <p className="mt-8 flex flex-wrap gap-3">
      <Link href="/matters" prefetch={false} className="button">
        Go to your matters
      </Link>
      <Link href="/about" className="button-quiet">
        How it works
      </Link>
    </p>
    <ol className="mt-16 grid gap-8 sm:grid-cols-3">
      {STEPS.map(([title, text]) => (
        <li key={title} className="border-ink border-t pt-3">
          <h2 className="text-lg">{title}</h2>
          <p className="text-muted mt-2">{text}</p>
        </li>
      ))}
    </ol>
  </div>
));
