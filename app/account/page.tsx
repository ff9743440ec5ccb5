import Link from "next/link";
import { guardedPage } from "@/lib/server/access/guards";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { signOutAction } from "../sign-in/actions";
import { renameSelfAction } from "./actions";

export default guardedPage("user", ({ user }) => (
  <div className="mx-auto max-w-xl">
    <PageHeader title="Your account">You are signed in as {user.email}.</PageHeader>
    <ActionForm action={renameSelfAction} submit="Save" done="Saved.">
      <InputField
        label="Your name"
        name="name"
        defaultValue={user.name ?? ""}
        hint="A special master’s name stands under the report."
        autoComplete="name"
        required
      />
    </ActionForm>
    <Section
      title="Second factor"
      lead="With a code from your phone as well, nobody can sign in as you by reading your mail."
    >
      <Link href="/sign-in/second-factor">Set up or change your authenticator app</Link>
    </Section>
    <div className="mt-10 sm:hidden">
      <ActionForm action={signOutAction} submit="Sign out" look="button-quiet" />
    </div>
  </div>
));
