import "./globals.css";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { currentVisitor } from "@/lib/server/sign-in/current-visitor";
import { ActionForm } from "@/lib/ui/action-form";
import { NavLink } from "@/lib/ui/nav-link";
import { signOutAction } from "./sign-in/actions";

// Each response carries a fresh script nonce, so no page can be built ahead.
export const dynamic = "force-dynamic";

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><rect width='32' height='32' rx='5' fill='#1f4b73'/><path d='M7 9h18M7 16h12M7 23h6' stroke='#fff' stroke-width='4'/></svg>";

export const metadata: Metadata = {
  icons: `data:image/svg+xml,${encodeURIComponent(ICON)}`,
  robots: { index: false },
};

const LINK = "text-ink py-1 no-underline hover:underline aria-[current]:font-semibold";

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const visitor = await currentVisitor();
  const user = visitor && !visitor.lacksSecondFactor ? visitor.user : null;
  const links = [
    user && ["/matters", "Matters"],
    user && ["/analyses", "Analyses"],
    user?.isAdmin && ["/admin", "Admin"],
    ["/help", "Help"],
    !visitor && ["/sign-in", "Sign in"],
  ].filter((link) => Array.isArray(link));

  return (
    <html lang="en">
      <body>
        <a href="#content" className="sr-only bg-white focus:not-sr-only focus:absolute focus:p-3">
          Skip to the content
        </a>
        <header className="border-rule border-b bg-white print:hidden">
          <div className="mx-auto flex max-w-7xl flex-wrap items-center justify-between gap-x-4 px-4 py-2 sm:px-8 sm:py-3">
            <Link
              href={user ? "/matters" : "/"}
              prefetch={false}
              className="font-serif text-xl font-semibold sm:text-2xl no-underline"
            >
              Meruit
            </Link>
            <nav
              aria-label="Site"
              className="flex min-w-0 flex-wrap items-center gap-x-3 break-all max-sm:text-sm sm:gap-x-5"
            >
              {links.map(([href, label]) => (
                <NavLink key={href} href={href} className={LINK}>
                  {label}
                </NavLink>
              ))}
              {user && (
                <NavLink href="/account" className={LINK}>
                  <span className="md:hidden">Account</span>
                  <span className="max-md:hidden">{user.name ?? user.email}</span>
                </NavLink>
              )}
              {visitor && (
                <div className={user ? "max-sm:hidden" : undefined}>
                  <ActionForm action={signOutAction} submit="Sign out" look="button-link" />
                </div>
              )}
            </nav>
          </div>
        </header>
        <main id="content" className="mx-auto max-w-7xl px-4 pt-4 pb-24 sm:px-8 sm:pt-8 print:p-0">
          {children}
        </main>
      </body>
    </html>
  );
}
