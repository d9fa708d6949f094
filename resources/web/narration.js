/* What a replay says of its steps, in the words of core/analysis/uc-replay-text.c. */
/* global _, book, COUNT_FORMAT, format, ngettext */
/* exported nameCell, describeOrder, describeWork, narrate */
"use strict";

const DIRECTION_WORDS = { N: _("north"), S: _("south"), E: _("east"), W: _("west"), U: _("up"), D: _("down") };

/**
 * @param {Dungeon} dungeon
 * @param {number} cell
 * @returns {string}
 */
function nameCell(dungeon, cell) {
  const { level, row, column } = dungeon.locate(cell);

  return `(${dungeon.levels > 1 ? `${level + 1}, ` : ""}${row + 1}, ${column + 1})`;
}

/**
 * @param {Direction[]} order
 * @param {Dungeon} dungeon
 * @returns {string}
 */
function describeOrder(order, dungeon) {
  const used = order.filter((direction) => dungeon.levels > 1 || !"UD".includes(direction));

  return format(_("Neighbors are tried %s"), used.map((direction) => DIRECTION_WORDS[direction]).join(_(", ")));
}

/**
 * @param {Replay} replay
 * @returns {string}
 */
function describeWork({ method, nEntries }) {
  const message = method.repeats
    ? ngettext("%s · %s entry", "%s · %s entries", nEntries) : ngettext("%s · %s cell", "%s · %s cells", nEntries);

  return format(message, method.name, COUNT_FORMAT.format(nEntries));
}

/**
 * @param {Replay} replay
 * @param {string} cell
 * @returns {string}
 */
function narrateStack({ method, now: { event, entry: { distance }, fewest } }, cell) {
  if (event === "put")
    return format(_("Mark %s and go there, with steps = %d"), cell, distance);
  if (event === "find")
    return fewest === 0 || distance < fewest
      ? format(_("At E with steps = %d, the fewest so far"), distance)
      : format(_("At E with steps = %d, no fewer than %d"), distance, fewest);
  return format(method.repeats ? _("Go back, and unmark %s") : _("%s has no unmarked neighbor, so go back"), cell);
}

/**
 * @param {Replay} replay
 * @param {string} cell
 * @returns {string}
 */
function narrateQueue({ method, nPut, now: { event, entry: { side, distance } } }, cell) {
  if (event === "grow")
    return format(_("%c visits the cells at distance %d"), "SE"[side], distance + 1);
  if (event === "choose")
    return format(_("%c has the turn, for its cells with steps = %d"), "SE"[side], distance);
  if (event === "take")
    return format(method.repeats ? _("Take out and mark %s, with steps = %d") : _("Take out %s, with steps = %d"),
      cell, distance);
  if (nPut === 0)
    return format(_("%s has no unmarked neighbor"), cell);
  return format(method.repeats
    ? ngettext("Put in %d neighbor unmarked, with steps = %d", "Put in %d neighbors unmarked, with steps = %d", nPut)
    : ngettext("Mark and put in %d neighbor, with steps = %d", "Mark and put in %d neighbors, with steps = %d", nPut),
  nPut, distance + 1);
}

/**
 * @param {Replay} replay
 * @returns {string}
 */
function narrateSuccess({ method, phase, route, shortest, recording: { touched } }) {
  const steps = route.length - 1;
  const isMeeting = phase === "met";

  if (touched) {
    const fromStart = route.indexOf(touched.cell);

    return format(isMeeting
      ? _("The sides meet, %d from S and %d from E") : _("The route joins the halves: %d + %d = %d"),
      fromStart, steps - fromStart, steps);
  }
  if (!isMeeting)
    return method.nick === "breadth-first"
      ? format(_("The route follows the distances back from %d to 0"), steps) : format(
      ngettext("Its route has %d step; the shortest has %d", "Its route has %d steps; the shortest has %d", steps),
      steps, shortest.length - 1);
  if (method.nick === "backtracking")
    return format(_("Every way is tried, and the fewest steps are %d"), steps);
  return method.hasStack ? _("E is on top, so the stack is a route") : format(_("S comes to E at distance %d"), steps);
}

/**
 * @param {Replay} replay
 * @returns {string}
 */
function narrate(replay) {
  const { method, now, phase } = replay;

  if (now.event === "begin")
    return method.nick === "bidirectional" ? _("The search starts from both S and E") : _("The search starts from S");
  if (phase === "searching")
    return (method.hasStack ? narrateStack : narrateQueue)(replay, nameCell(replay.dungeon, now.entry.cell));
  if (phase === "stopped")
    return format(_("Stopped after %s steps, and still not done"), COUNT_FORMAT.format(book.maxRepeatingSteps));
  if (phase === "trapped")
    return method.hasStack ? _("The stack is empty, so there is no route")
      : format(_("%c finds no new cell, so there is no route"), "SE"[now.entry.side]);
  return narrateSuccess(replay);
}
