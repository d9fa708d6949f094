/* The screen on which one puzzle is played. */
/* global book, count, describe, drawGame, Dungeon, select, Game, resumeGame, saveProgress, say */
/* exported Play */
"use strict";

class Play {
  /** @param {number} index */
  constructor(index) {
    const hasNext = index + 1 < book.puzzles.length;

    this.index = index;
    this.puzzle = book.puzzles[index];
    this.game = new Game(new Dungeon(this.puzzle));
    resumeGame(this.puzzle, this.game);
    this.level = this.place.level;
    this.knowsOfTrap = false;

    select("#name").textContent = this.puzzle.heading;
    select("#about").textContent = describe(this.puzzle);
    select("#notes").textContent = this.puzzle.notes;
    select("#notes").hidden = this.puzzle.notes === "";
    select("#stage").setAttribute("aria-label", this.puzzle.heading);
    select("#next").textContent = say(hasNext ? "next" : "contents");
    select("#next").setAttribute("href", hasNext ? `#${index + 2}` : "#");
    select("#hint").hidden = select("#key").hidden = !book.hasAnswers;
    select("#levels").hidden = select("#climbs").hidden = this.puzzle.levels === 1;
    select("#levels").replaceChildren(...Array.from(
      { length: Math.ceil(this.puzzle.levels / this.game.dungeon.stride) }, (_, i) => this.makeTab(i)));
    this.show();
    select("#stage").focus();
  }

  /** @returns {Place} */
  get place() {
    return this.game.dungeon.locate(this.game.cell);
  }

  /**
   * @param {number} index Among the levels that are shown.
   * @returns {HTMLElement}
   */
  makeTab(index) {
    const tab = document.createElement("button");

    tab.textContent = say(this.puzzle.hasFloors ? "floor" : "level", index + 1);
    tab.addEventListener("click", () => this.lookAt(index * this.game.dungeon.stride));
    return tab;
  }

  /**
   * @param {number} level
   * @returns {void}
   */
  lookAt(level) {
    this.level = Math.max(0, Math.min(level, this.puzzle.levels - 1));
    this.show();
  }

  /**
   * Changes the game, remembers it, and follows the player.
   * @param {(game: Game) => void} change
   * @returns {void}
   */
  act(change) {
    const wasOut = this.game.isOut;

    change(this.game);
    select("#unsaved").hidden = saveProgress(this.puzzle, this.game);
    this.lookAt(this.place.level);
    if (this.game.isOut !== wasOut)
      select(wasOut ? "#stage" : "#next").focus();
  }

  /** @returns {void} */
  askHint() {
    if (book.hasAnswers) {
      this.knowsOfTrap = this.game.bestPossible < 0;
      this.act((game) => game.askHint());
    }
  }

  /** @returns {void} */
  toggleTorch() {
    select("#torch").setAttribute("aria-pressed", String(!Play.hasTorch()));
    this.show();
  }

  /** @returns {boolean} */
  static hasTorch() {
    return select("#torch").getAttribute("aria-pressed") === "true";
  }

  /** @returns {string} */
  remark() {
    const game = this.game;
    const stairs = game.dungeon.listStairs(game.cell).join("");

    if (game.isOut)
      return count("out", game.moves.length, game.bestPossible);
    if (this.knowsOfTrap)
      return say("trapped");
    if (game.hint !== undefined)
      return say(`hint${game.hint}`);
    if (stairs !== "")
      return say(`stairs${stairs}`);
    return game.moves.length === 0 ? say("task") : "";
  }

  /** @returns {string} What a screen reader says in place of the picture. */
  describePlace() {
    const { level, row, column } = this.place;
    const ways = this.game.dungeon.listWays(this.game.cell).map((direction) => say(`open${direction}`));
    const place = this.puzzle.hasFloors
      ? say("square", level / 2 + 1, Math.floor(row / 2) + 1, Math.floor(column / 2) + 1)
      : say("place", level + 1, row + 1, column + 1);

    return [place, ...ways].join(say("comma"));
  }

  /** @returns {void} */
  showControls() {
    const game = this.game;
    const ways = game.dungeon.listWays(game.cell);

    // A button that is truly disabled would drop the keyboard's focus.
    for (const direction of /** @type {Direction[]} */ (["U", "D"]))
      select(`[data-move=${direction}]`).setAttribute("aria-disabled", String(!ways.includes(direction)));
    select("#take-back").setAttribute("aria-disabled", String(game.moves.length === 0));
    select("#controls").hidden = game.isOut;
    select("#finish").hidden = !game.isOut;
    select("#verdict").textContent =
      say(game.isHinted ? "hinted" : game.moves.length === game.bestPossible ? "perfect" : "longer");
  }

  /** @returns {void} */
  show() {
    const tabs = select("#levels").children;
    const stride = this.game.dungeon.stride;

    Array.from(tabs).forEach((tab, index) => {
      tab.setAttribute("aria-current", String(index * stride === this.level));
      tab.classList.toggle("has-player", index * stride === this.place.level);
    });
    tabs[Math.floor(this.level / stride)].scrollIntoView({ block: "nearest", inline: "nearest" });
    select("#minutes").textContent = count("minutes", this.game.moves.length);
    select("#remark").textContent = this.remark();
    select("#place").textContent = this.game.isOut ? "" : this.describePlace();
    this.showControls();
    drawGame(select("#board"), this.game,
      { level: this.level, hasTorch: Play.hasTorch(), showsRoute: this.game.isOut && book.hasAnswers });
  }
}
