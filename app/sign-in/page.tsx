import { guardedPage } from "@/lib/server/access/guards";
import { smtpUrl } from "@/lib/server/settings";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { InputField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { requestLinkAction } from "./actions";

export default guardedPage("public", (_, { query }) => (
  <div className="mx-auto max-w-lg space-y-6">
    <PageHeader title="Sign in">
      Meruit has no passwords. Give the address at which you were invited, and it sends you a link.
    </PageHeader>
    {query.error && (
      <Callout tone="fault">That link has expired or has been used. Ask for a new one.</Callout>
    )}
    <ActionForm action={requestLinkAction} values={{ next: query.next }} submit="Send me a link">
      <InputField label="E-mail address" name="email" type="email" autoComplete="email" required />
    </ActionForm>
    {!smtpUrl() && (
      <Callout>This server sends no mail yet, so it prints each link on its own console.</Callout>
    )}
  </div>
));
