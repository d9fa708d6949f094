/* The screen on which one puzzle is played. */
/* global _, addResult, ALL_LEVELS, book, describe, describeWalk, drawGame, drawLevel, findButton, fitLevels,
   format, Game, leavePuzzle, LevelTabs, loadProgress, makeAddress, Maze, measureCaption, measureLevel, ngettext,
   NOWHERE, recall, remember, resumeWalk, select, showHeader, stageLevels, switchMode */
/* exported PLAY_COMMANDS, Play */
"use strict";

/** In pixels, for a square of 10 units. */
const LARGEST_SQUARE = 120;
const LEAST_SQUARE_FOR_STAIRS = 6;

const HINTS = {
  N: _("Hint: go north"), S: _("Hint: go south"), E: _("Hint: go east"), W: _("Hint: go west"),
  U: _("Hint: climb up (U)"), D: _("Hint: climb down (D)"),
};
const OPEN_WAYS = {
  N: _("open north"), S: _("open south"), E: _("open east"), W: _("open west"), U: _("open above"), D: _("open below"),
};
/** @type {Record<string, string | undefined>} */
const STAIRS = { U: _("Stairs up (U)"), D: _("Stairs down (D)"), UD: _("Stairs up (U) and down (D)") };

/** @type {Commands<Play>} */
const PLAY_COMMANDS = {
  north: { label: _("North"), keys: ["ArrowUp"], run: (play) => play.move("N") },
  south: { label: _("South"), keys: ["ArrowDown"], run: (play) => play.move("S") },
  west: { label: _("West"), keys: ["ArrowLeft"], run: (play) => play.move("W") },
  east: { label: _("East"), keys: ["ArrowRight"], run: (play) => play.move("E") },
  up: { label: _("▲ Climb Up"), keys: ["U", "PageDown"], run: (play) => play.move("U") },
  down: { label: _("▼ Climb Down"), keys: ["D", "PageUp"], run: (play) => play.move("D") },
  back: { label: _("Take Back"), keys: ["Backspace"], run: (play) => play.takeBack() },
  restart: { label: _("Restart"), keys: ["Home"], run: (play) => play.restart() },
  again: { label: _("Play Again"), run: (play) => play.restart() },
  hint: { label: _("Hint"), keys: book.hasAnswers ? ["H"] : undefined, run: (play) => play.askHint() },
  torch: { label: _("Torch"), keys: ["T"], run: (play) => play.toggleTorch() },
  trapped: { label: _("No Way Out"), keys: mayBeTrapped() ? ["N"] : undefined, run: (play) => play.claimTrap() },
  // A browser keeps Ctrl+PgUp and Ctrl+PgDn for its own tabs.
  below: { label: _("Level Below"), keys: ["["], run: (play) => play.lookAt(play.level - play.game.dungeon.stride) },
  above: { label: _("Level Above"), keys: ["]"], run: (play) => play.lookAt(play.level + play.game.dungeon.stride) },
  all: { label: _("All Levels"), keys: ["A"], run: (play) => play.choose(play.showsAll ? play.level : ALL_LEVELS) },
  switch: { label: _("Watch"), keys: book.hasAnswers ? ["V"] : undefined, run: switchMode },
  leave: { label: _("All Puzzles"), keys: book.puzzles.length > 1 ? ["Escape"] : undefined, run: leavePuzzle },
};

/** @returns {boolean} For a puzzle alone, the button must not give the answer away. */
function mayBeTrapped() {
  return book.hasTrap || book.puzzles.length === 1;
}

class Play {
  /** @param {number} index */
  constructor(index) {
    const hasNext = index + 1 < book.puzzles.length;

    this.puzzle = book.puzzles[index];
    this.game = new Game(new Maze(this.puzzle));
    this.progress = loadProgress(this.puzzle);
    resumeWalk(this.game, this.progress);
    this.level = this.place.level;
    this.showsAll = false;
    /** What the last action has to say. */
    this.notice = "";
    /** @type {Map<number, SVGSVGElement>} The levels on the stage. */
    this.boards = new Map();
    this.tabs = new LevelTabs(select("#game nav"), this.game.dungeon, (level) => this.choose(level));

    showHeader(select("#game"), this.puzzle,
      [describe(this.puzzle), book.puzzles.length === 1 ? book.author : ""].filter(Boolean).join(" · "));
    select("#stage").setAttribute("aria-label", this.puzzle.heading);
    select("#next").textContent = hasNext ? _("Next Puzzle") : _("All Puzzles");
    select("#next").setAttribute("href", hasNext ? makeAddress(index + 1, "play") : "#");
    select("#next").hidden = book.puzzles.length === 1;
    select(".yours").textContent = _("Your way");
    select(".shortest").textContent = _("A shortest way");
    select("#unsaved").textContent = _("This browser does not let the page remember your progress.");
    findButton("hint").hidden = !book.hasAnswers;
    findButton("trapped").hidden = !mayBeTrapped();
    select("#climbs").hidden = this.puzzle.levels === 1;
    this.layOut();
    select("#stage").focus({ preventScroll: true });
  }

  /** @returns {Place} */
  get place() {
    return this.game.dungeon.locate(this.game.cell);
  }

  /** @returns {boolean} */
  get canUndoRestart() {
    return this.game.moves.length === 0 && !this.game.isOver && this.progress.earlier !== null;
  }

  /**
   * @param {number} level It may be ALL_LEVELS.
   * @returns {void}
   */
  choose(level) {
    this.showsAll = level === ALL_LEVELS;
    this.level = this.showsAll ? this.level : level;
    this.layOut();
  }

  /**
   * @param {number} level
   * @returns {void}
   */
  lookAt(level) {
    this.choose(Math.max(0, Math.min(level, this.puzzle.levels - 1)));
  }

  /** @returns {void} The browser's tabs share one game, so that none overwrites another's. */
  catchUp() {
    const progress = loadProgress(this.puzzle);

    if (JSON.stringify(progress) !== JSON.stringify(this.progress)) {
      this.progress = progress;
      resumeWalk(this.game, progress);
      this.notice = "";
      this.level = this.place.level;
    }
    this.show();
  }

  /**
   * Changes the game, remembers it, and follows the player.
   * @param {(game: Game) => void} change
   * @returns {void}
   */
  act(change) {
    if (JSON.stringify(loadProgress(this.puzzle)) !== JSON.stringify(this.progress))
      this.catchUp();

    const wasOver = this.game.isOver;

    this.notice = "";
    change(this.game);
    this.progress = addResult(this.progress, this.game);
    select("#unsaved").hidden = remember(this.puzzle.hash, this.progress);
    this.level = this.place.level;
    this.show();
    if (this.game.isOver !== wasOver)
      select(wasOver || select("#next").hidden ? "#stage" : "#next").focus({ preventScroll: true });
  }

  /**
   * @param {Direction} direction
   * @param {number} distance
   * @returns {void}
   */
  move(direction, distance = 1) {
    this.act((game) => game.move(direction, distance));
  }

  /** @returns {void} */
  takeBack() {
    this.act((game) => {
      if (!this.canUndoRestart || this.progress.earlier === null) {
        game.takeBack();
      } else {
        resumeWalk(game, this.progress.earlier);
        this.progress.earlier = null;
      }
    });
  }

  /** @returns {void} */
  restart() {
    this.act((game) => {
      if (game.moves.length > 0 || game.isOver)
        this.progress.earlier = describeWalk(game);
      game.restart();
    });
  }

  /** @returns {void} */
  askHint() {
    this.act((game) => {
      game.askHint();
      if (game.bestPossible === NOWHERE && !game.isOver) {
        game.isHinted = true;
        this.notice = _("There is no way out of this dungeon");
      }
    });
  }

  /** @returns {void} */
  claimTrap() {
    this.act((game) => {
      if (!game.isOver)
        game.claimTrap();
      this.notice = _("There is a way out. That counts as a hint.");
    });
  }

  /** @returns {void} */
  toggleTorch() {
    remember("torch", { isLit: !Play.hasTorch() });
    this.show();
  }

  /** @returns {boolean} */
  static hasTorch() {
    return recall("torch", { isLit: false }).isLit;
  }

  /** @returns {string} */
  remark() {
    const game = this.game;

    if (game.isOver)
      return "";
    if (game.hint !== undefined)
      return HINTS[game.hint];
    return this.notice || STAIRS[game.dungeon.listStairs(game.cell).join("")] ||
      (game.moves.length === 0 ? _("Find the quickest way from S to E.") : "");
  }

  /** @returns {string} What a screen reader says in place of the picture. */
  describePlace() {
    const { level, row, column } = this.place;
    const ways = this.game.dungeon.listWays(this.game.cell).map((direction) => OPEN_WAYS[direction]);
    const place = this.puzzle.hasFloors
      ? format(_("Floor %d, row %d, column %d"), level / 2 + 1, Math.floor(row / 2) + 1, Math.floor(column / 2) + 1)
      : format(_("Level %d, row %d, column %d"), level + 1, row + 1, column + 1);

    return [place, ...ways].join(_(", "));
  }

  /** @returns {void} */
  showFinish() {
    const { moves, bestPossible, isHinted, isOver, hasFoundTrap } = this.game;
    const isBest = hasFoundTrap || moves.length === bestPossible;
    const result = hasFoundTrap ? _("There is no way out of this dungeon") : format(
      ngettext("Out in %d minute. The best possible is %d.", "Out in %d minutes. The best possible is %d.",
        moves.length), moves.length, bestPossible);
    const verdict = isBest ? _("★ Perfect") : _("There is a shorter way");

    select("#game").classList.toggle("is-over", isOver);
    select("#result").textContent = isOver ? result : "";
    select("#verdict").textContent = isHinted ? _("With hints, so no best time") : verdict;
    select("#key").hidden = !book.hasAnswers || !this.game.isOut;
  }

  /** @returns {void} */
  showControls() {
    const game = this.game;
    const ways = game.dungeon.listWays(game.cell);

    // A button that is truly disabled would drop the keyboard's focus.
    findButton("up").setAttribute("aria-disabled", String(!ways.includes("U")));
    findButton("down").setAttribute("aria-disabled", String(!ways.includes("D")));
    findButton("back").setAttribute("aria-disabled", String(game.moves.length === 0 && !this.canUndoRestart));
    findButton("back").textContent = this.canUndoRestart ? _("Undo") : _("Take Back");
    findButton("torch").setAttribute("aria-pressed", String(Play.hasTorch()));
    select("#minutes").textContent = format(ngettext("%d minute", "%d minutes", game.moves.length), game.moves.length);
    select("#remark").textContent = this.remark();
    select("#place").textContent = game.isOver ? "" : this.describePlace();
  }

  /** @returns {void} */
  layOut() {
    const stage = select("#stage");
    const dungeon = this.game.dungeon;
    const levels = this.showsAll ? dungeon.listLevels() : [this.level];
    const size = measureLevel(dungeon);
    const hasCaptions = levels.length > 1;
    const { across, unit } =
      fitLevels(levels.length, size, { width: 0, height: hasCaptions ? measureCaption(stage) : 0 }, stage);

    this.boards = new Map(levels.map((level) =>
      [level, drawLevel(dungeon, level, hasCaptions && 10 * unit < LEAST_SQUARE_FOR_STAIRS)]));
    stageLevels(stage, dungeon, this.boards,
      { across, width: Math.floor(Math.min(unit, LARGEST_SQUARE / 10) * size.width), hasCaptions });
    this.show();
  }

  /** @returns {void} */
  show() {
    const view = { hasTorch: Play.hasTorch(), showsRoute: this.game.isOut && book.hasAnswers };

    if (!this.showsAll && !this.boards.has(this.level)) {
      this.layOut();
      return;
    }
    this.tabs.show(this.showsAll ? ALL_LEVELS : this.level);
    for (const [level, tab] of this.tabs.tabs)
      tab.classList.toggle("has-player", level === this.place.level);
    this.showControls();
    this.showFinish();
    for (const [level, board] of this.boards)
      drawGame(board, this.game, { level, ...view });
  }
}
