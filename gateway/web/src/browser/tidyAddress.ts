// A link that is copied out of a sentence often brings a full stop, bracket or quote with it.

const addressWithId = /^\/(game|replay|room|challenge)\/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(\/screen)?/;

const trimmed = (part: string) => part.replace(/(%[\da-f]{2}|[^a-z\d])+$/i, "");

/** The address that was meant. gateway/internal/page reads a path in the same way. */
export function tidyAddress({ pathname, search, hash }: Pick<URL, "pathname" | "search" | "hash">): string {
  const path = pathname.toLowerCase();
  return (path.match(addressWithId)?.[0] ?? (trimmed(path) || "/")) + trimmed(search) + trimmed(hash);
}
