/* The head of a puzzle's two screens, and the addresses that lead to them. */
/* global _, book, findButton, select */
/* exported makeAddress, readAddress, leavePuzzle, switchMode, showHeader */
"use strict";

/** @typedef {"play" | "watch"} Mode */

/**
 * @param {number} index
 * @param {Mode} mode
 * @returns {string} "#3" is the third puzzle as the book opens it, and "#3/watch" or "#3/play" the other way.
 */
function makeAddress(index, mode) {
  return `#${index + 1}${(mode === "watch") === book.opensInWatch ? "" : `/${mode}`}`;
}

/** @returns {{index: number, mode: Mode}} The index of no puzzle stands for their list. */
function readAddress() {
  const [number, mode = book.opensInWatch ? "watch" : "play"] = location.hash.slice(1).split("/");

  return {
    index: book.puzzles.length === 1 ? 0 : Number(number) - 1,
    mode: mode === "watch" && book.hasAnswers ? "watch" : "play",
  };
}

/** @returns {void} */
function leavePuzzle() {
  if (book.puzzles.length > 1)
    location.hash = "";
}

/** @returns {void} */
function switchMode() {
  const { index, mode } = readAddress();

  if (book.hasAnswers)
    location.hash = makeAddress(index, mode === "play" ? "watch" : "play");
}

/**
 * @param {HTMLElement} screen
 * @param {Puzzle} puzzle
 * @param {string} about
 * @returns {void}
 */
function showHeader(screen, puzzle, about) {
  select("h1", screen).textContent = puzzle.heading;
  select(".about", screen).textContent = about;
  findButton("leave", screen).hidden = book.puzzles.length === 1;
  findButton("switch", screen).hidden = !book.hasAnswers;
  select(".notes", screen).hidden = puzzle.notes === "";
  select(".notes span", screen).textContent = puzzle.notes.split("\n")[0];
  select(".notes b", screen).textContent = _("Notes");
  select(".notes p", screen).textContent = puzzle.notes;
  document.title = puzzle.heading === book.title ? book.title : `${puzzle.heading} – ${book.title}`;
}
