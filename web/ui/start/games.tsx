import type { JSX } from "preact";
import bigDigHelp from "../../../roms/bigdig/help.json";
import solitaireHelp from "../../../roms/solitaire/help.json";
import type { MachineId } from "../../emulator/board.ts";
import type { BuiltInGame } from "../../emulator/files/built-in.ts";
import type { ProgramHelp } from "../../emulator/files/help.ts";
import { MACHINES } from "../../emulator/machines.ts";
import { bindingsOf } from "../../runtime/input/bindings.ts";
import { goOn, play } from "../going-on.ts";
import { ProgramControls } from "../help/controls.tsx";
import { deviceInHand } from "../help/device.ts";
import { Icon } from "../icons.tsx";
import { attempt } from "../messages.tsx";
import { openGame } from "../opening.ts";
import { player } from "../state.ts";
import { useLoaded } from "../use-loaded.ts";
import bigDigCover from "./bigdig.png";
import solitaireCover from "./solitaire.png";

interface Game {
  id: BuiltInGame;
  name: string;
  machine: MachineId;
  cover: string;
  help: ProgramHelp;
}

const GAMES: Game[] = [
  {
    id: "solitaire",
    name: "Solitaire",
    machine: "x16",
    cover: solitaireCover,
    help: solitaireHelp,
  },
  { id: "bigdig", name: "Big Dig", machine: "vcs", cover: bigDigCover, help: bigDigHelp },
];

export function Games(): JSX.Element {
  return (
    <div class="games">
      {GAMES.map((game) => (
        <GameCard key={game.id} game={game} />
      ))}
    </div>
  );
}

function GameCard({ game }: { game: Game }): JSX.Element {
  const { autosave, preferences } = player;
  const { machine, help } = game;
  const bindings = bindingsOf(machine, preferences.settings.value[`${machine}Keys`]);
  const [saves = []] = useLoaded(() => autosave.list(game), autosave.saves.value);
  return (
    <article class="game">
      <img src={game.cover} alt="" width={640} height={480} />
      <div class="game-text">
        <header>
          <div>
            <h2>{game.name}</h2>
            <span class="machine">{MACHINES[machine].name}</span>
          </div>
          {saves.length > 0 && (
            <button
              class="button"
              aria-label={`Go on with ${game.name}`}
              onClick={() => attempt(openGame(game.id, goOn))}
            >
              Go on
            </button>
          )}
          <button
            class="button primary"
            aria-label={`Play ${game.name}`}
            onClick={() => attempt(openGame(game.id, play))}
          >
            <Icon name="play" /> Play
          </button>
        </header>
        <p>{help.about}</p>
        <ProgramControls
          controls={help.controls!.filter(({ isBasic }) => isBasic)}
          device={deviceInHand.value}
          layout={{ machine, bindings, buttons: [] }}
        />
      </div>
    </article>
  );
}
