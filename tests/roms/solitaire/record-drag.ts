/**
 * Writes roms/solitaire/drag.input, which starts the benchmark's drag: it builds a run, dealing again if
 * need be, and picks it up. The deal depends on the firmware's timing, so record it again when that changes.
 */

import { writeFileSync } from "node:fs";
import { Game, isHidden, TABLEAU } from "./game.ts";
import { beginMove, tableauMove } from "./player.ts";

const RUN_LENGTH = 4;
const MOVES_IN_A_DEAL = 20;

const game = await Game.start();
const lines = [
  "# Builds a run of cards and picks it up. Written by tests/roms/solitaire/record-drag.ts.",
];

const send = game.machine.send.bind(game.machine);
game.machine.send = (event) => {
  const action =
    event.type === "pointer"
      ? `mouse ${event.x} ${event.y}`
      : `${event.down ? "down" : "up"} ${event.name}`;
  const repeated =
    action === lines.findLast((line) => line.includes(" mouse "))?.replace(/^\d+ /, "");
  if (!repeated) lines.push(`${game.machine.frames} ${action}`);
  send(event);
};

const longRun = () =>
  TABLEAU.map((pile) => game.cards(pile).filter((card) => !isHidden(card))).find(
    (run) => run.length >= RUN_LENGTH,
  );

function buildRun() {
  for (let moves = 0; moves < MOVES_IN_A_DEAL && !longRun(); moves++) {
    const move = tableauMove(game);
    if (move) game.drag(move.card, move.pile);
    else beginMove(game);
    game.settle();
  }
  return longRun();
}

game.wait(30);
for (;;) {
  const [dealt, length] = [game.machine.snapshot(), lines.length];
  if (buildRun()) break;
  // Giving up a game would write its score to the drive, so the attempt is taken back instead.
  game.machine.restore(dealt);
  lines.length = length;
  game.newGame();
}

lines.push(`# Holds ${longRun().join(" ")} from here on.`);
game.press(game.grip(...game.find(longRun()[0])));
writeFileSync(
  new URL("../../../roms/solitaire/drag.input", import.meta.url),
  `${lines.join("\n")}\n`,
);
