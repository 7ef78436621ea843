/** The pragmas that change what `char` and literals mean. */

import type { CharacterSet } from "../../values/types.ts";
import type { Characters } from "./characters.ts";

export class CharacterPragmas {
  characters: Characters;
  private readonly pushed: Pick<Characters, "signed" | "doubt">[] = [];

  constructor(native: CharacterSet) {
    this.characters = { signed: false, native, remapped: new Map() };
  }

  /** `text` has no spaces. `doubt` is why the pragma may not have been compiled. */
  obey(text: string, doubt?: string): void {
    const [, name, list = ""] = /^([\w-]*)(?:\((.*)\))?/.exec(text)!;
    const values = list.split(",");
    if (name === "charmap") this.remap(values, doubt);
    else if (/^signed-?chars$/.test(name)) this.sign(values, doubt);
  }

  private remap(values: string[], doubt?: string): void {
    const [from, to] = values.map((value) =>
      /^'.'$/.test(value) ? value.charCodeAt(1) : Number(value),
    );
    const remapped = new Map(this.characters.remapped).set(
      from,
      doubt || isNaN(to) ? undefined : to,
    );
    this.characters = { ...this.characters, remapped };
  }

  private sign(values: string[], doubt?: string): void {
    const { characters } = this;
    const setting = values.at(-1)!;
    if (values[0] === "push") this.pushed.push(characters);
    if (setting === "push") return;
    const chosen =
      setting === "pop" ? this.pushed.pop() : { signed: /^(on|true|0*[1-9]\d*)$/.test(setting) };
    this.characters = {
      ...characters,
      signed: chosen?.signed ?? false,
      doubt: doubt ?? chosen?.doubt,
    };
  }
}
