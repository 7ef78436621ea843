import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { player, typedInto } from "../state.ts";
import { IconButton } from "../widgets.tsx";

/** The field always holds something, or Backspace would have nothing to report. */
const FILLER = " ";

/** A phone shows its keyboard only for a text field, and tells of edits there instead of keys. */
export function SoftKeyboard(): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const seen = useRef(FILLER);
  const { controls } = player;

  function passOnEdit({ isComposing }: InputEvent): void {
    const [before, after] = [seen.current, field.current!.value];
    let common = 0;
    while (common < before.length && before[common] === after[common]) common++;
    for (let i = common; i < before.length; i++) {
      for (const down of [true, false])
        controls.target.send({ type: "key", code: "Backspace", down });
    }
    controls.type(after.slice(common));
    if (!isComposing) field.current!.value = FILLER;
    seen.current = field.current!.value;
  }
  function open(): void {
    field.current!.value = seen.current = FILLER;
    field.current!.focus();
    typedInto.value = player.running.id;
  }
  return (
    <>
      <IconButton icon="keyboard" label="Type" onClick={open} />
      <textarea
        ref={field}
        class="unseen"
        aria-label="Text for the X16"
        tabIndex={-1}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onInput={passOnEdit}
      />
    </>
  );
}
