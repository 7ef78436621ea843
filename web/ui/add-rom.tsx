import type { JSX } from "preact";
import { pick } from "./file-transfer.ts";
import { openUserFiles } from "./opening.ts";

export function AddRom(): JSX.Element {
  return (
    <button class="button" onClick={() => pick("files", openUserFiles)}>
      Add a ROM
    </button>
  );
}
