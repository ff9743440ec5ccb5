import { METHODS } from "@/lib/fees/allocation";
import { DEFAULT_METHOD, METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { guardedPage } from "@/lib/server/access/guards";
import { PageHeader } from "@/lib/ui/page-header";

export default guardedPage("public", () => (
  <article className="running-text mx-auto">
    <PageHeader title="About Meruit" />
    <p>
      The name is from <i lang="la">quantum meruit</i>, “as much as was earned”. Hours billed say
      little of what a firm added to a case. The firms that worked beside it know more, though each
      saw only a part, and each has a stake.
    </p>
    <p>
      So each firm rates only the firms whose work it knows, and only the ratios on its ballot
      count. Meruit finds the one division that best agrees with all of them. The approach is that
      of Edward K. Cheng’s 2018 dissertation, chapter 2.
    </p>
    <h2>The methods</h2>
    <p>
      The special master picks one before any result is seen, and can set all of them side by side
      afterwards.
    </p>
    {METHODS.map((method) => {
      const { title, description, gaming } = METHOD_DESCRIPTIONS[method];
      return (
        <section key={method}>
          <h3>
            {title} {method === DEFAULT_METHOD && <span className="badge">Default</span>}
          </h3>
          <p>
            {description} {gaming}
          </p>
        </section>
      );
    })}
  </article>
));
