import { headers } from "next/headers";
import { notFound, redirect, unstable_rethrow } from "next/navigation";
import type { ReactNode } from "react";
import type { z } from "zod";
import { InputError, isInputError } from "@/lib/errors";
import type { ActionResult } from "@/lib/ui/action-result";
import { recordView } from "../audit/record-view";
import { log } from "../log";
import { currentVisitor } from "../sign-in/current-visitor";
import { authorize, type GrantFor, type MatterGrant, type Refusal } from "./grant";
import { type Access, isPermission, MATTER_RULES } from "./rules";

/** Every page, action and route is one of these. A test finds any that is not. */
export type Guarded<Handler> = Handler & { access: Access };

type Params = Record<string, string>;
type Query = Record<string, string | undefined>;

interface PageProps {
  params: Promise<Params>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

const REFUSALS: Record<Refusal, { status: number; message: string }> = {
  "signed-out": { status: 401, message: "You are signed out. Sign in, then try again." },
  "second-factor": { status: 401, message: "Finish signing in, then try again." },
  hidden: { status: 404, message: "That was not found, or is not open to you." },
  "wrong-stage": { status: 409, message: "That can't be done at the matter's present stage." },
};

export function guardedPage<Level extends Access>(
  access: Level,
  render: (
    grant: GrantFor<Level>,
    address: { params: Params; query: Query },
  ) => Promise<ReactNode> | ReactNode,
): Guarded<(props: PageProps) => Promise<ReactNode>> {
  async function page(props: PageProps): Promise<ReactNode> {
    const params = await props.params;
    const grant = await authorize(access, await currentVisitor(), params.matterId);
    if (grant === "signed-out") redirect("/sign-in");
    if (grant === "second-factor") redirect("/sign-in/second-factor");
    if (grant === "wrong-stage") redirect(`/matters/${params.matterId}`);
    if (grant === "hidden") notFound();
    await recordIfSealed(access, grant);
    const entries = Object.entries(await props.searchParams);
    const query = Object.fromEntries(entries.map(([key, value]) => [key, [value].flat()[0]]));
    return render(grant, { params, query });
  }
  return Object.assign(page, { access });
}

/** For a matter's permission, the input holds the `matterId` beside what the schema describes. */
export function guardedAction<Level extends Access, Schema extends z.ZodType, Value = void>(
  access: Level,
  schema: Schema,
  perform: (grant: GrantFor<Level>, input: z.output<Schema>) => Promise<Value>,
): Guarded<(input: object) => Promise<ActionResult<Value>>> {
  async function action(input: { matterId?: unknown }): Promise<ActionResult<Value>> {
    try {
      const grant = await authorize(access, await currentVisitor(), input?.matterId);
      if (typeof grant === "string") {
        return { ok: false, code: grant, message: REFUSALS[grant].message };
      }
      const parsed = await schema.safeParseAsync(input);
      if (!parsed.success) throw new InputError("invalid", parsed.error.issues[0].message);
      return { ok: true, value: await perform(grant, parsed.data) };
    } catch (error) {
      unstable_rethrow(error);
      if (isInputError(error)) {
        return { ok: false, code: error.code, message: error.message, choices: error.choices };
      }
      log.error({ err: error, access }, "An action failed");
      return { ok: false, code: "fault", message: "The server could not do that. Try again." };
    }
  }
  return Object.assign(action, { access });
}

export function guardedRoute<Level extends Access, Request extends globalThis.Request>(
  access: Level,
  respond: (grant: GrantFor<Level>, request: Request, params: Params) => Promise<Response>,
): Guarded<(request: Request, context: { params: Promise<Params> }) => Promise<Response>> {
  async function route(request: Request, context: { params: Promise<Params> }): Promise<Response> {
    const params = (await context.params) ?? {};
    const fromAnotherSite =
      (request.headers.get("sec-fetch-site") ?? "same-origin") !== "same-origin";
    if (request.method !== "GET" && fromAnotherSite) return refuse("hidden");
    const visitor = access === "public" ? null : await currentVisitor();
    const grant = await authorize(access, visitor, params.matterId);
    if (typeof grant === "string") return refuse(grant);
    await recordIfSealed(access, grant);
    try {
      return await respond(grant, request, params);
    } catch (error) {
      if (!isInputError(error)) throw error;
      return Response.json({ code: error.code, message: error.message }, { status: 400 });
    }
  }
  return Object.assign(route, { access });
}

export function refuse(refusal: Refusal): Response {
  const { status, message } = REFUSALS[refusal];
  return Response.json({ code: refusal, message }, { status });
}

async function recordIfSealed(access: Access, grant: unknown): Promise<void> {
  if (!isPermission(access) || !("sealed" in MATTER_RULES[access])) return;
  // The proxy sets this header. It leaves out the query, which may name a rater.
  const path = (await headers()).get("x-meruit-path") ?? "";
  await recordView(grant as MatterGrant, path.split("/")[3] ?? access);
}
