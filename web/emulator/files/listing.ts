import { InputError } from "../errors.ts";
import { decodeText } from "../text.ts";
import { describeProblems, parseListing } from "../x16/basic/listing.ts";

const MAX_LISTING_BYTES = 4 << 20;

/** Throws for a listing that cannot run at all. */
export function readListing(data: Uint8Array): string {
  const listing = listingText(data);
  const fatal = parseListing(listing).problems.filter(({ outcome }) => outcome === "refused");
  if (fatal.length > 0) throw new InputError(describeProblems(fatal));
  return listing;
}

export function listingText(data: Uint8Array): string {
  if (data.length > MAX_LISTING_BYTES)
    throw new InputError("it is far too long to be a BASIC listing");
  const text = decodeText(data);
  if (text.includes("\0"))
    throw new InputError("it is neither a listing in UTF-8 nor a tokenised BASIC program");
  // Editors for DOS end a file with Ctrl-Z.
  return text.split("\x1a")[0];
}
