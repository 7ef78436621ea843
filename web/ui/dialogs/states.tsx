import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { inBackground } from "../../runtime/files/index.ts";
import { keeping } from "../../runtime/storage/database.ts";
import type { Slot } from "../../runtime/storage/schema.ts";
import { listSlots, loadState, SLOT_NUMBERS, storeSlot } from "../../runtime/storage/slots.ts";
import { agrees } from "../agrees.ts";
import { shortDate } from "../dates.ts";
import { exportState } from "../exporting.ts";
import { goOn } from "../going-on.ts";
import { Icon } from "../icons.tsx";
import { attempt } from "../messages.tsx";
import { askingForRom } from "../missing-rom.ts";
import { pickAndOpen } from "../opening.ts";
import { dialog, player } from "../state.ts";
import { useLoaded } from "../use-loaded.ts";
import { IconButton } from "../widgets.tsx";

const { emulator, autosave } = player;

async function exportPresent(): Promise<void> {
  const label = { name: player.running.name, thumbnail: emulator.thumbnail() };
  await exportState(await emulator.call("takeState", label));
}

async function exportSlot(number: number, { savedAt }: Slot): Promise<void> {
  const state = await loadState([player.running.id, number]);
  if (state) await exportState(await inBackground("readSavedState", state), new Date(savedAt));
}

function loadSlot(number: number): Promise<void> {
  return askingForRom(`slot ${number}`, async () => {
    await player.loadSlot(number);
    dialog.value = undefined;
  });
}

export function States(): JSX.Element {
  const [slots, change] = useLoaded(() => listSlots(player.running.id), player.changes.value);
  return (
    <>
      {keeping.value === "in page" && (
        <p class="hint">
          This browser lets the page store nothing, so export any state that you want to keep.
        </p>
      )}
      <ul class="slots">
        {SLOT_NUMBERS.map((number, i) => (
          <SlotView key={number} number={number} slot={slots?.[i]} change={change} />
        ))}
      </ul>
      <div class="buttons">
        <button class="button" onClick={() => attempt(exportPresent())}>
          <Icon name="download" /> Export this moment
        </button>
        <button class="button" onClick={() => pickAndOpen("files")}>
          <Icon name="folder" /> Import a state or replay
        </button>
      </div>
      <AutomaticSaves />
    </>
  );
}

function AutomaticSaves(): JSX.Element | null {
  const [saves = []] = useLoaded(() => autosave.listEarlier(), autosave.saves.value);
  if (saves.length === 0) return null;
  return (
    <section>
      <h3>Earlier games, saved automatically</h3>
      <ul class="slots">
        {saves.map(({ key, playedAt, thumbnail }) => (
          <li key={key[1]}>
            <button
              class="slot-picture"
              aria-label={`Automatic save, ${shortDate(playedAt)}`}
              onClick={() => attempt(goOn(player.running, key))}
            >
              <Thumbnail png={thumbnail} />
              <span>{shortDate(playedAt)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface SlotProps {
  number: number;
  slot: Slot | undefined;
  change(work: Promise<unknown>): void;
}

function SlotView({ number, slot, change }: SlotProps): JSX.Element {
  async function save(): Promise<void> {
    if (!slot || (await agrees(`Replace slot ${number}, saved ${shortDate(slot.savedAt)}?`)))
      attempt(player.saveSlot(number));
  }
  return (
    <li>
      {slot ? (
        <button
          class="slot-picture"
          aria-label={`Load slot ${number}`}
          onClick={() => attempt(loadSlot(number))}
        >
          <Thumbnail png={slot.thumbnail} />
          <span>
            {number} · {shortDate(slot.savedAt)}
          </span>
        </button>
      ) : (
        <div class="slot-picture">Slot {number}</div>
      )}
      <div class="slot-actions">
        <button class="button" aria-label={`Save in slot ${number}`} onClick={save}>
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
              onClick={async () =>
                (await agrees(`Empty slot ${number}?`)) &&
                change(storeSlot([player.running.id, number]))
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
