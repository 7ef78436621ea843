import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { STATE_EXTENSION } from "../../emulator/formats/saved-state.ts";
import {
  AUTOMATIC_SLOT,
  describeSlot,
  listSlots,
  loadSlot,
  type Slot,
  SLOT_NUMBERS,
  storeSlot,
} from "../../runtime/storage/index.ts";
import { datedName, offerDownload, pick } from "../file-transfer.ts";
import { Icon } from "../icons.tsx";
import { attempt } from "../messages.tsx";
import { openUserFiles, resume } from "../opening.ts";
import { dialog, player } from "../state.ts";
import { useLoaded } from "../use-loaded.ts";
import { IconButton } from "../widgets.tsx";

const DATE_STYLE = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;

async function exportPresent(): Promise<void> {
  offerDownload(datedName(STATE_EXTENSION), (await player.saveState()).state);
}

async function exportSlot(number: number, { savedAt }: Slot): Promise<void> {
  const state = await loadSlot(player.running.id, number);
  if (state) offerDownload(datedName(STATE_EXTENSION, new Date(savedAt)), state);
}

async function loadAutomatic(): Promise<void> {
  const program = player.running;
  const state = await player.autosave.load(program.id);
  if (state) await resume(program, state);
}

export function States(): JSX.Element {
  const [slots, change] = useLoaded(() => listSlots(player.running.id));
  return (
    <>
      <ul class="slots">
        {SLOT_NUMBERS.map((number, i) => (
          <SlotView key={number} number={number} slot={slots?.[i]} change={change} />
        ))}
      </ul>
      <div class="buttons">
        <button class="button" onClick={() => attempt(exportPresent())}>
          <Icon name="download" /> Export this moment
        </button>
        <button class="button" onClick={() => pick("files", openUserFiles)}>
          <Icon name="folder" /> Import a state or replay
        </button>
        <AutomaticSlot />
      </div>
    </>
  );
}

function AutomaticSlot(): JSX.Element | null {
  const { running, autosave } = player;
  const [slot] = useLoaded(() => describeSlot(running.id, AUTOMATIC_SLOT), autosave.saves.value);
  if (!slot) return null;
  return (
    <button class="button" onClick={() => attempt(loadAutomatic())}>
      <Icon name="rewind" /> Automatic save, {dateOf(slot)}
    </button>
  );
}

function dateOf({ savedAt }: Slot): string {
  return new Date(savedAt).toLocaleString([], DATE_STYLE);
}

interface SlotProps {
  number: number;
  slot: Slot | undefined;
  change(work: Promise<unknown>): void;
}

function SlotView({ number, slot, change }: SlotProps): JSX.Element {
  const load = (): void => attempt(player.loadSlot(number).then(() => (dialog.value = undefined)));
  return (
    <li>
      {slot ? (
        <button class="slot-picture" aria-label={`Load slot ${number}`} onClick={load}>
          <Thumbnail png={slot.thumbnail} />
          <span>
            {number} · {dateOf(slot)}
          </span>
        </button>
      ) : (
        <div class="slot-picture">Slot {number}</div>
      )}
      <div class="slot-actions">
        <button
          class="button"
          aria-label={`Save in slot ${number}`}
          onClick={() => change(player.saveSlot(number))}
        >
          {slot ? "Replace" : "Save"}
        </button>
        {slot && (
          <>
            <IconButton
              icon="download"
              label={`Export slot ${number}`}
              onClick={() => attempt(exportSlot(number, slot))}
            />
            <IconButton
              icon="trash"
              label={`Empty slot ${number}`}
              onClick={() =>
                confirm(`Empty slot ${number}?`) && change(storeSlot(player.running.id, number))
              }
            />
          </>
        )}
      </div>
    </li>
  );
}

function Thumbnail({ png }: { png: Uint8Array }): JSX.Element {
  const url = useMemo(
    () => URL.createObjectURL(new Blob([png as BlobPart], { type: "image/png" })),
    [png],
  );
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt="" />;
}
