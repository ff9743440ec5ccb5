import { guardedPage } from "@/lib/server/access/guards";
import { localPath } from "@/lib/server/sign-in/local-path";
import { PageHeader } from "@/lib/ui/page-header";

// Only the button spends the token, so a mail scanner that opens this page does no harm.
export default guardedPage("public", (_, { query }) => (
  <form action="/api/auth/callback/email" className="mx-auto max-w-lg">
    <PageHeader title="Finish signing in">
      You are signing in as <strong className="text-ink break-all">{query.email}</strong>. This link
      works once.
    </PageHeader>
    <input type="hidden" name="email" value={query.email ?? ""} />
    <input type="hidden" name="token" value={query.token ?? ""} />
    <input type="hidden" name="callbackUrl" value={localPath(query.next)} />
    <button className="button">Sign in</button>
  </form>
));
