import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Help } from "../help/index.tsx";
import { attempt, Messages } from "../messages.tsx";
import { focusAfterDialog } from "../player/keep-focus.ts";
import { dialog, type DialogName, type Question, question } from "../state.ts";
import { IconButton, Options } from "../widgets.tsx";
import { Capture } from "./capture.tsx";
import { Drive } from "./drive.tsx";
import { KeyBindings } from "./keys.tsx";
import { LazyPublish } from "./lazy-publish.tsx";
import { SettingsForm } from "./settings.tsx";
import { States } from "./states.tsx";

const DIALOGS: Record<DialogName, [title: string, content: ComponentType]> = {
  states: ["Saved states", States],
  drive: ["Drive 8", Drive],
  capture: ["Capture", Capture],
  keys: ["Keys", KeyBindings],
  settings: ["Settings", SettingsForm],
  help: ["Help", Help],
  publish: ["Publish", LazyPublish],
};

export function Dialogs(): JSX.Element | null {
  if (question.value) return <QuestionView {...question.value} />;
  if (!dialog.value) return null;
  const [title, Content] = DIALOGS[dialog.value];
  return (
    <Modal key={title} title={title} onClose={() => (dialog.value = undefined)}>
      <Content />
    </Modal>
  );
}

function QuestionView({ title, text, answers }: Question): JSX.Element {
  return (
    <Modal title={title} onClose={() => (question.value = undefined)}>
      {text && <p class="hint">{text}</p>}
      <Options options={answers} onChoose={({ choose }) => attempt(choose())} />
    </Modal>
  );
}

interface ModalProps {
  title: string;
  children: ComponentChildren;
  onClose(): void;
}

function Modal({ title, children, onClose }: ModalProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current!.showModal();
    return () => queueMicrotask(() => focusAfterDialog(opener));
  }, []);
  return (
    <dialog
      ref={element}
      aria-label={title}
      onClose={onClose}
      // After Escape, `close` comes late enough for the game to miss a key.
      onCancel={(event) => event.target === element.current && onClose()}
      onMouseDown={(event) => event.target === element.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <div class="dialog-body">{children}</div>
      <Messages />
    </dialog>
  );
}
