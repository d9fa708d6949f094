<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/undercroft/core">
    <file>packages/solution.cpp.txt</file>
    <file>packages/statement.en.txt</file>
    <file>packages/statement.zh.txt</file>
    <file>packages/validator.cpp.txt</file>
    <file>problems/dungeon.problem</file>
    <file>problems/ybt1248.problem</file>
    <file>problems/ybt1251.problem</file>
    <file>problems/ybt1252.problem</file>
    <file>problems/ybt1254.problem</file>
    <file>problems/ybt1256.problem</file>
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
