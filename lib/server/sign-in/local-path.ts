/** Where to go after signing in. It comes from a link, so it must not lead to another site. */
export function localPath(next: string | undefined): string {
  return next && /^(\/[\w-]{1,64}){1,8}$/.test(next) ? next : "/matters";
}
