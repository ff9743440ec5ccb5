import Link from "next/link";
import { guardedPage } from "@/lib/server/access/guards";
import { listUsers } from "@/lib/server/admin/list-users";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { inviteUserAction } from "../actions";
import { AdminFrame } from "../admin-frame";
import { describeAccount, describeRoles, describeSecondFactor } from "./describe-user";
import { RoleFields } from "./role-fields";

export default guardedPage("admin", async (grant, { query }) => {
  const { users, total } = await listUsers(grant, query.search ?? "");
  return (
    <AdminFrame>
      <PageHeader title="Users">
        Invite special masters and admins here. Firms, judges and staff are invited from their
        matter.
      </PageHeader>
      <ActionForm
        action={inviteUserAction}
        submit="Invite"
        done="The invitation is on its way."
        reset
      >
        <InputField label="E-mail address" name="email" type="email" autoComplete="off" required />
        <RoleFields isAdmin={false} isMaster />
      </ActionForm>

      <Section title="Everyone with an account">
        <form role="search" className="flex flex-wrap items-end gap-3">
          <InputField label="Part of an address" name="search" defaultValue={query.search} />
          <button className="button-quiet">Find</button>
        </form>
        <Table
          label="Users"
          rows={users}
          columns={[
            {
              heading: "Address",
              className: "wrap-anywhere",
              cell: ({ id, email }) => (
                <Link href={`/admin/users/${id}`} prefetch={false}>
                  {email}
                </Link>
              ),
            },
            { heading: "Roles", cell: describeRoles },
            { heading: "Account", cell: describeAccount },
            { heading: "Second factor", cell: describeSecondFactor },
          ]}
        />
        <p className="text-muted">
          Showing {users.length} of {total.toLocaleString("en-US")}.
        </p>
      </Section>
    </AdminFrame>
  );
});
