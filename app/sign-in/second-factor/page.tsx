import Link from "next/link";
import { toDataURL } from "qrcode";
import { guardedPage } from "@/lib/server/access/guards";
import { authenticator, inGroups } from "@/lib/server/second-factor/codes";
import { secondFactorState } from "@/lib/server/second-factor/second-factor-state";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { passAction } from "./actions";
import { SetUpApp } from "./set-up-app";

export default guardedPage("signing-in", async (grant) => {
  const { enrolledAt, passed, recoveryCodesLeft, offeredSecret } = await secondFactorState(grant);
  if (enrolledAt && !passed) {
    return (
      <div className="mx-auto max-w-lg">
        <PageHeader title="Enter your code">
          Open your authenticator app, and type the code that it shows for Meruit.
        </PageHeader>
        <ActionForm action={passAction} submit="Continue">
          <InputField
            label="Code"
            hint="Without your phone, type one of your recovery codes. Without those, ask an admin to reset your second factor."
            name="code"
            autoComplete="one-time-code"
            spellCheck={false}
            autoFocus
            required
          />
        </ActionForm>
      </div>
    );
  }

  const offer = offeredSecret && {
    key: inGroups(offeredSecret, " "),
    picture: await toDataURL(authenticator(offeredSecret, grant.user.email).toString()),
  };
  const standing = enrolledAt && (
    <>
      <PageHeader title="Your second factor">
        Each sign-in needs a code from your app. Recovery codes left: {recoveryCodesLeft}.
        {!offer &&
          " To move to a new phone or get new codes, sign out, sign in again and come back here."}
      </PageHeader>
      <Link href="/matters" className="button">
        Go to your matters
      </Link>
    </>
  );
  return (
    <div className="mx-auto max-w-lg">
      <SetUpApp offer={offer || null} standing={standing} />
    </div>
  );
});
