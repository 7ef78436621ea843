import type { JSX } from "preact";
import { MACHINES } from "../../emulator/machines.ts";
import { deleteAutomaticSaves } from "../../runtime/storage/automatic-saves.ts";
import { deleteRecent, listRecent } from "../../runtime/storage/programs.ts";
import type { RecentProgram } from "../../runtime/storage/schema.ts";
import { agrees } from "../agrees.ts";
import { shortDate } from "../dates.ts";
import { attempt } from "../messages.tsx";
import { openRecent } from "../opening.ts";
import { player } from "../state.ts";
import { useLoaded } from "../use-loaded.ts";
import { IconButton } from "../widgets.tsx";

async function remove({ id, name }: RecentProgram): Promise<void> {
  const isPlayed = (await player.autosave.list({ id })).length > 0;
  const question = `Remove ${name} and its automatic saves? Its slots and its drive stay, for when you open it again.`;
  if (isPlayed && !(await agrees(question))) return;
  await deleteAutomaticSaves(id);
  await deleteRecent(id);
}

export function Recent(): JSX.Element | null {
  const [recent, change] = useLoaded(listRecent);
  if (!recent?.length) return null;
  return (
    <section class="recent">
      <h2>Recently opened</h2>
      <ul>
        {recent.map((program) => (
          <li key={program.id}>
            <button class="recent-name" onClick={() => attempt(openRecent(program.id))}>
              <span>{program.name}</span>
              <small>
                {MACHINES[program.machine].shortName} · {shortDate(program.openedAt)}
              </small>
            </button>
            <IconButton
              icon="close"
              label={`Remove ${program.name} from the list`}
              onClick={() => change(remove(program))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
