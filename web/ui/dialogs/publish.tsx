/** Packs the running program with a player of its own, as `beam65 pack` does. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted, inBytes } from "../../emulator/english.ts";
import type { Verdict } from "../../emulator/publishing/choose.ts";
import type { FileForm } from "../../emulator/publishing/forms.ts";
import { defaultId, type Labels } from "../../emulator/publishing/labels.ts";
import { listOf } from "../../runtime/messenger.ts";
import { type Packing, startPacking } from "../../runtime/publishing/index.ts";
import type { Basis, Offer, Preview } from "../../runtime/publishing/packer.ts";
import { offerDownload } from "../file-transfer.ts";
import { Icon } from "../icons.tsx";
import { attempt, inform } from "../messages.tsx";
import { player } from "../state.ts";
import { useLoaded } from "../use-loaded.ts";
import "../styles/publish.css";
import { Checkbox, Field, Select } from "../widgets.tsx";

/** What the user has filled in. A label that is missing follows the game. */
interface Draft extends Partial<Labels> {
  form: FileForm;
  debugging: Basis["debugging"];
  /** Whether to take each file whose box has been changed. */
  ticked: Record<string, boolean>;
}

const BLANK: Draft = { form: "html", debugging: "none", ticked: {} };

/** By the program's id, for a user who closes the dialog to try something and comes back. */
const drafts = new Map<string, Draft>();

const FORMS = [
  ["html", "One HTML file"],
  ["zip", "A ZIP, for itch.io"],
] as const;

const DEBUGGING = [
  ["none", "Left out"],
  ["debugger", "Taken along"],
  ["sources", "With symbols and sources"],
] as const;

export default function Publish(): JSX.Element {
  const [packing] = useState(() => startPacking(player));
  useEffect(() => packing.end, []);
  const [offer] = useLoaded(() => packing.offer);
  if (!offer) return <p class="empty">Looking at the program…</p>;
  if (offer.starts.length === 0)
    return <p class="empty">There is nothing to publish yet. Type in a program, or open one.</p>;
  return <Form packing={packing} offer={offer} />;
}

function Form({ packing, offer }: { packing: Packing; offer: Offer }): JSX.Element {
  const { id: programId } = player.running;
  const [draft, setDraft] = useState(drafts.get(programId) ?? BLANK);
  const [start, setStart] = useState(0);
  const [wantsWritten, setWantsWritten] = useState(false);
  const [preview, setPreview] = useState<Preview>();
  const [isBusy, setBusy] = useState(false);
  function change(part: Partial<Draft>): void {
    drafts.set(programId, { ...draft, ...part });
    setDraft(drafts.get(programId)!);
  }

  const { form, debugging, ticked, title = offer.starts[start].title, about = "" } = draft;
  const { id = defaultId(title) } = draft;
  const { isWritten } = offer.starts[start];
  const basis: Basis = { start, takesWritten: isWritten || wantsWritten, debugging };
  useEffect(() => {
    let isLatest = true;
    setPreview(undefined);
    attempt(packing.call("preview", basis).then((result) => isLatest && setPreview(result)));
    return () => void (isLatest = false);
  }, [start, basis.takesWritten, debugging === "sources"]);

  async function download(): Promise<void> {
    const wishes = Object.entries(ticked).map(([path, takes]) => ({ pattern: `/${path}`, takes }));
    setBusy(true);
    const { data, warnings } = await packing
      .call("pack", basis, wishes, { title, id, about }, form)
      .finally(() => setBusy(false));
    setPreview((shown) => shown && { ...shown, warnings });
    const name = `${title.trim()}.${form}`;
    offerDownload(name, data);
    inform(`${name} has ${inBytes(data.length)}, with the player.`);
  }

  return (
    <div class="publish">
      <p class="hint">
        This makes a page that opens straight on this game, for you to hand out or put on a site.
        The game starts from its beginning.
      </p>
      {offer.starts.length > 1 && (
        <Select
          label="Starts with"
          value={String(start)}
          options={offer.starts.map(({ label }, i) => [String(i), label])}
          onChange={(value) => setStart(Number(value))}
        />
      )}
      <TextField label="Title" value={title} onChange={(title) => change({ title })} />
      <TextField
        label="Id"
        hint="Players' saves are kept under it. Make it your own, and keep it for each new version."
        value={id}
        onChange={(id) => change({ id })}
      />
      <Field label="Help" hint="What a new player should know.">
        <textarea value={about} onInput={(event) => change({ about: event.currentTarget.value })} />
      </Field>
      <Select
        label="Form"
        value={form}
        options={FORMS}
        onChange={(form) => change({ form: form as FileForm })}
      />
      <Select
        label="Debugger"
        value={debugging}
        options={DEBUGGING}
        onChange={(value) => change({ debugging: value as Draft["debugging"] })}
      />
      {offer.written.length > 0 && !isWritten && (
        <Checkbox
          label="Take what has been written to the drive"
          hint={`That is ${listOf(offer.written)}. Every player would start with any saves in it.`}
          checked={wantsWritten}
          onChange={setWantsWritten}
        />
      )}
      {preview ? (
        <Files
          {...preview}
          ticked={ticked}
          onTick={(path, takes) => change({ ticked: { ...ticked, [path]: takes } })}
        />
      ) : (
        <p class="empty">Trying the game, to see which files it needs…</p>
      )}
      <div class="buttons">
        <button
          class="button primary"
          disabled={isBusy || !preview}
          onClick={() => attempt(download())}
        >
          <Icon name="download" /> {isBusy ? "Packing…" : "Download"}
        </button>
      </div>
    </div>
  );
}

interface TextFieldProps {
  label: string;
  hint?: string;
  value: string;
  onChange(value: string): void;
}

function TextField({ label, hint, value, onChange }: TextFieldProps): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      <input type="text" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </Field>
  );
}

interface FilesProps extends Preview {
  ticked: Draft["ticked"];
  onTick(path: string, takes: boolean): void;
}

function Files({ verdicts, warnings, ticked, onTick }: FilesProps): JSX.Element {
  const takes = ({ path, isFixed, isTaken }: Verdict): boolean =>
    isFixed || !Object.hasOwn(ticked, path) ? isTaken : ticked[path];
  const taken = verdicts.filter((verdict) => takes(verdict) && !verdict.path.endsWith("/"));
  const total = taken.reduce((sum, { size }) => sum + size, 0);
  return (
    <section>
      <h3>
        Taken along: {counted(taken.length, "file")}, {inBytes(total)}
      </h3>
      <ul class="listing">
        {verdicts.map((verdict) => (
          <li key={verdict.path}>
            <label>
              <input
                type="checkbox"
                checked={takes(verdict)}
                disabled={verdict.isFixed}
                onChange={(event) => onTick(verdict.path, event.currentTarget.checked)}
              />
              <span class="name">{verdict.path}</span>
              <small>
                {verdict.reason}
                {verdict.isTaken && verdict.mayBeSave && <strong>; may be a save</strong>}
              </small>
              <small class="size">{verdict.path.endsWith("/") || inBytes(verdict.size)}</small>
            </label>
          </li>
        ))}
      </ul>
      {warnings.map((warning) => (
        <p key={warning} class="warning" role="note">
          {warning}.
        </p>
      ))}
    </section>
  );
}
