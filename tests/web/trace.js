/* Runs in the page, and gives the lines that trace.c prints. */
/* global book, describeWork, DIRECTIONS, Dungeon, Game, Maze, narrate, Replay */
/* exported traceGame, traceSearch */
"use strict";

const list = (items) => ` |${items.map((item) => ` ${item}`).join("")}`;

/** It comes to each step from the end or the start, so that seeking is tried both ways. */
function traceSearch(index, nick, pace, order) {
  const dungeon = new Dungeon(book.puzzles[index]);
  const replay = new Replay(dungeon, book.methods.find((method) => method.nick === nick), pace === "cell", [...order]);
  const lines = [];

  for (let step = 0; step <= replay.lastStep; step++) {
    if (step >= 300 && step % 1000 !== 0 && step <= replay.lastStep - 3)
      continue;
    replay.seek(step % 2 === 0 ? step + 9 : 0);
    replay.seek(step);
    lines.push(`${step} ${describeWork(replay)}: ${narrate(replay)}`.replace(/(\d),(?=\d{3})/g, "$1") +
      list(replay.visits.filter(Boolean).map((entry) =>
        `${entry.cell}${"SE"[entry.side]}${entry.distance}x${entry.count}${replay.isWaiting(entry) ? "*" : ""}`)) +
      (pace === "layer" ? "" : [0, 1].map((side) => list(replay.listWaiting(side).map(({ cell }) => cell))).join("") +
        list(replay.method.cpp.flatMap((line, i) => line.occasion === replay.occasion ? [i] : []))));
  }
  return [...lines, `route ${replay.route.slice(1).map((cell, i) => {
    const direction = DIRECTIONS.find((way) => dungeon.step(replay.route[i], way) === cell);

    return direction && pace === "layer" ? "-" : direction;
  }).join("")}`];
}

/** After a hint it moves as it is told. */
function traceGame(index, actions) {
  const game = new Game(new Maze(book.puzzles[index]));

  return [...actions].map((action) => {
    if (action === "H")
      game.askHint();
    if (action === "B")
      game.takeBack();
    else if (action === "R")
      game.restart();
    else if (action !== "H" || game.hint)
      game.move(action === "H" ? game.hint : action);
    return `${action} best ${game.bestPossible} out ${Number(game.isOut)} hinted ${Number(game.isHinted)}` +
      list(game.trail) + list([...game.seen].filter((cell) => cell >= 0).sort((a, b) => a - b));
  });
}
