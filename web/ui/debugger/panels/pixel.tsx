/** What drew the pixel that was picked, and the way to the code behind each part of that. */

import type { JSX } from "preact";
import { hexBytes } from "../../../debugger/format.ts";
import { addressText } from "../../../debugger/names.ts";
import type { Writer } from "../../../debugger/session/writer.ts";
import { attempt } from "../../messages.tsx";
import { goToSourceWriter, lastPick, showMemory } from "../navigation.ts";
import { CodeLink, Empty } from "../parts.tsx";

export function Pixel(): JSX.Element {
  if (!lastPick.value) {
    return <Empty>Choose “Pick a pixel” and click the screen, to see what drew it.</Empty>;
  }
  const { x, y, story, writer } = lastPick.value;
  return (
    <div class="scroll story">
      <h3>
        Pixel {x}, {y} is <b>{story.object}</b>
      </h3>
      <small>{story.detail}</small>
      {writer && <Verdict name={story.sources[0].label} writer={writer} />}
      <table>
        <tbody>
          {story.sources.map((source) => (
            <tr key={source.label}>
              <th>{source.label}</th>
              <td>
                <button class="link" onClick={() => attempt(showMemory(source, source.length))}>
                  {addressText(source)}
                </button>
              </td>
              <td class="name">{hexBytes(source.bytes)}</td>
              <td>
                <button
                  class="quiet"
                  aria-label={`Go to the write of ${source.label}`}
                  onClick={() => goToSourceWriter(source, story.revision)}
                >
                  Go to the write
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Verdict({ name, writer }: { name: string; writer: Writer }): JSX.Element {
  if (writer.cycle === undefined) return <p>Nothing in the history wrote its {name}.</p>;
  return (
    <p>
      The last write to its {name} was in frame {writer.frame}, by{" "}
      {writer.by ? <CodeLink point={writer.by} /> : "an edit"}
      {writer.from && (
        <>
          , called from <CodeLink point={writer.from} />
        </>
      )}
    </p>
  );
}
