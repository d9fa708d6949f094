/* What the browser remembers. A game is kept by its puzzle's cells, so it survives a new edition
 * of the book. */
/* global NOWHERE */
/* exported recall, remember, loadProgress, describeWalk, resumeWalk, addResult */
"use strict";

/**
 * @typedef {object} Walk
 * @property {string} moves
 * @property {number[]} entered
 * @property {boolean} isHinted
 * @property {boolean} hasFoundTrap
 */

/**
 * @typedef {object} Results
 * @property {Walk | null} earlier The game that the last restart ended.
 * @property {boolean} isSolved
 * @property {number} best The least minutes without a hint, or 0.
 * @property {boolean} isPerfect Nothing better is possible.
 */

/** @typedef {Walk & Results} Progress */

/** @type {Map<string, string>} What the browser has refused, which then lasts as long as the page. */
const unstored = new Map();

/**
 * @template {object} Value
 * @param {string} key
 * @param {Value} defaults
 * @returns {Value}
 */
function recall(key, defaults) {
  try {
    return { ...defaults, ...JSON.parse(unstored.get(key) || localStorage.getItem(`undercroft:${key}`) || "{}") };
  } catch (error) {
    return defaults; // A browser that forbids storage also fails remember(), which says so.
  }
}

/**
 * @param {string} key
 * @param {object} value
 * @returns {boolean} False if the browser refuses.
 */
function remember(key, value) {
  try {
    localStorage.setItem(`undercroft:${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch (error) {
    unstored.set(key, JSON.stringify(value));
  }
  return !unstored.has(key);
}

/**
 * @param {Puzzle} puzzle
 * @returns {Progress}
 */
function loadProgress(puzzle) {
  /** @type {Progress} */
  const fresh = {
    moves: "", entered: [], isHinted: false, hasFoundTrap: false,
    earlier: null, isSolved: false, best: 0, isPerfect: false,
  };

  return recall(puzzle.hash, fresh);
}

/**
 * @param {Game} game
 * @returns {Walk}
 */
function describeWalk(game) {
  return {
    moves: game.moves.join(""), entered: [...game.entered], isHinted: game.isHinted, hasFoundTrap: game.hasFoundTrap,
  };
}

/**
 * @param {Game} game
 * @param {Walk} walk
 * @returns {void}
 */
function resumeWalk(game, walk) {
  game.restart();
  for (const direction of /** @type {Direction[]} */ ([...walk.moves]))
    if (game.dungeon.step(game.cell, direction) !== NOWHERE && !game.isOut)
      game.advance(direction);
  // Another edition may have shown the puzzle in square cells.
  if (!game.dungeon.isSquare(game.cell))
    game.takeBack();
  for (const cell of walk.entered)
    game.light(cell);
  game.isHinted = walk.isHinted;
  game.hasFoundTrap = walk.hasFoundTrap;
}

/**
 * @param {Progress} progress
 * @param {Game} game
 * @returns {Progress}
 */
function addResult(progress, game) {
  const result = { ...progress, ...describeWalk(game), isSolved: progress.isSolved || game.isOver };

  if (game.isOut && !game.isHinted)
    result.best = Math.min(progress.best || Infinity, game.moves.length);
  if (game.isOver && !game.isHinted)
    result.isPerfect = game.hasFoundTrap || result.best === game.bestPossible;
  return result;
}
