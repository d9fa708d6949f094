<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/undercroft/core">
    <file>tiled/undercroft-tiles.png</file>
    <file>web/board.js</file>
    <file>web/book.js</file>
    <file>web/contents.js</file>
    <file>web/game.js</file>
    <file>web/input.js</file>
    <file>web/main.js</file>
    <file>web/page.html</file>
    <file>web/play.js</file>
    <file>web/progress.js</file>
    <file>web/style.css</file>
  </gresource>
</gresources>
