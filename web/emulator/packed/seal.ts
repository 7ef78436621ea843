/** A line in a packed page that gives the game's id, and shows whether anyone has edited the page since. */

import { crc32 } from "@exodus/bytes/crc.js";

const GENERATOR = '<meta name="generator" content="beam65">\n';
const SEAL = /<meta name="beam65" content="([^"\s]*) (\w+)">\n/;

function checksumOf(page: string): string {
  // Git may change the ends of the lines.
  return crc32(new TextEncoder().encode(page.replace(/\r\n?/g, "\n"))).toString(36);
}

export function sealed(page: string, id: string): string {
  const seal = `<meta name="beam65" content="${encodeURIComponent(id)} ${checksumOf(page)}">\n`;
  return page.replace(GENERATOR, () => GENERATOR + seal);
}

export function hasSeal(page: string): boolean {
  return SEAL.test(page);
}

export function readSeal(page: string): { id: string; isEdited: boolean } {
  const [line, id, checksum] = SEAL.exec(page)!;
  return {
    id: new URLSearchParams(`id=${id}`).get("id")!,
    isEdited: checksum !== checksumOf(page.replace(line, "")),
  };
}
