import { notFound } from "next/navigation";
import { guardedPage } from "@/lib/server/access/guards";
import { findUser } from "@/lib/server/admin/list-users";
import { idField } from "@/lib/server/fields";
import { ActionForm } from "@/lib/ui/action-form";
import { Facts } from "@/lib/ui/facts";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { resetSecondFactorAction, setDisabledAction, setRolesAction } from "../../actions";
import { AdminFrame } from "../../admin-frame";
import { describeAccount, describeSecondFactor } from "../describe-user";
import { RoleFields } from "../role-fields";

export default guardedPage("admin", async (grant, { params: { userId } }) => {
  const user = idField.safeParse(userId).success ? await findUser(grant, userId) : null;
  if (!user) notFound();
  const isSomeoneElse = user.id !== grant.user.id;
  return (
    <AdminFrame>
      <PageHeader title={user.email} />
      <Facts
        facts={[
          ["Account", describeAccount(user)],
          ["Second factor", describeSecondFactor(user)],
        ]}
      />
      <Section title="Roles" lead="A role in a matter is given and taken away in that matter.">
        <ActionForm action={setRolesAction} values={{ userId }} submit="Save roles" done="Saved.">
          <RoleFields {...user} />
        </ActionForm>
      </Section>
      {isSomeoneElse && user.totpConfirmedAt && (
        <Section
          title="Lost phone and recovery codes"
          lead="First make sure, by something other than e-mail, that it is they who ask. They are signed out and told, and each of their matters logs it."
        >
          <ActionForm
            action={resetSecondFactorAction}
            values={{ userId }}
            submit="Reset their second factor"
            look="button-quiet"
            confirm={`Reset the second factor of ${user.email}?`}
          />
        </Section>
      )}
      {isSomeoneElse && (
        <Section
          title="Access"
          lead="A disabled user is signed out at once and can't sign in. What they have submitted stands. Each of their matters logs the change."
        >
          <ActionForm
            action={setDisabledAction}
            values={{ userId, disabled: !user.disabledAt }}
            submit={user.disabledAt ? "Enable this account" : "Disable this account"}
            look="button-quiet"
          />
        </Section>
      )}
    </AdminFrame>
  );
});
