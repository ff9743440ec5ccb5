import Link from "next/link";
import { DISCLOSURE_DESCRIPTIONS } from "@/lib/fees/describe-protocol";
import { guardedPage } from "@/lib/server/access/guards";
import { PageHeader } from "@/lib/ui/page-header";

export default guardedPage("public", () => (
  <article className="running-text mx-auto">
    <PageHeader title="Help" />
    <h2>For a special master</h2>
    <ol>
      <li>Create a matter, with its fund and its firms.</li>
      <li>
        If you hold every ballot already, upload or type them under Ratings and compute the awards.
      </li>
      <li>
        Otherwise settle the rules under Protocol, give each firm’s e-mail address under People, and
        open the rating. That freezes the rules. Close it once the ballots are in.
      </li>
      <li>
        Read the awards and how each rating counted, settle any findings under Checks, and enter
        expenses in the Ledger.
      </li>
      <li>
        Propose the allocation, rule on objections, and make it final. The report and the record are
        under Documents.
      </li>
    </ol>
    <h2>For a firm</h2>
    <ol>
      <li>
        Follow the link in your invitation. If it has expired,{" "}
        <Link href="/sign-in">ask for another</Link>.
      </li>
      <li>
        Pick the firms whose work you know, and score them on any scale. 20 and 10 say the same as 2
        and 1.
      </li>
      <li>
        Leave out a firm whose work you don’t know. Zero is different: it says that the firm
        contributed next to nothing.
      </li>
      <li>Submit, and keep the receipt. You can replace your ballot until the close.</li>
      <li>
        Once the awards are proposed, you see all of them and how yours came about, and you may
        object.
      </li>
    </ol>
    <h2>Who sees a ballot</h2>
    <p>
      Until the close, only its sender and the colleagues whom they pick. After it, the firm, the
      special master, their staff, the judge and, for collusion checks, an admin. Each look is
      logged. What other firms see is fixed beforehand:
    </p>
    <ul>
      {Object.values(DISCLOSURE_DESCRIPTIONS).map(({ title, promise }) => (
        <li key={title}>
          <strong>{title}.</strong> {promise}
        </li>
      ))}
    </ul>
    <p>Whoever runs this server’s machine can read its database, and so the ballots.</p>
    <h2>Terms</h2>
    <ul>
      <li>
        <strong>95% interval.</strong> The range in which a firm’s award very likely lies, given how
        far its raters disagree.
      </li>
      <li>
        <strong>Lodestar.</strong> A firm’s hours at its hourly rates. It is a check on the awards,
        and plays no part in the formula.
      </li>
      <li>
        <strong>Neutral.</strong> A rater with no claim on the fund, whose ballot may count as
        several.
      </li>
      <li>
        <strong>Protocol.</strong> A matter’s rules and its list of firms, frozen before anyone
        rates.
      </li>
      <li>
        <strong>Receipt.</strong> A code that identifies a ballot without revealing it. The public
        edition of the report lists the receipts counted.
      </li>
      <li>
        <strong>Record.</strong> One file with the rules, the ballots and the awards, from which an
        expert can recompute every cent. Its fingerprint is a code that would change if anything in
        it did.
      </li>
      <li>
        <strong>Seed.</strong> A number, picked by nobody, with which anyone can repeat the
        computation and get the same cents.
      </li>
      <li>
        <strong>Weight.</strong> How far one rating counted, from 0% to 100%. One far out of line
        with the others counts for less.
      </li>
    </ul>
    <p>
      The methods are described under <Link href="/about">About Meruit</Link>.
    </p>
  </article>
));
