draw_sources = files(
  'level/uc-draw-findings.c',
  'level/uc-draw-game.c',
  'level/uc-draw-level.c',
  'level/uc-draw-paper.c',
  'level/uc-draw-stairs.c',
  'level/uc-level-layout.c',
  'level/uc-numbering.c',
  'print/uc-book-file.c',
  'print/uc-book-layout.c',
  'print/uc-draw-book.c',
  'print/uc-key.c',
  'print/uc-note-file.c',
  'print/uc-note.c',
  'print/uc-page-writer.c',
  'print/uc-pages.c',
  'print/uc-picture-file.c',
  'print/uc-queue-table.c',
  'stack/uc-draw-3d-level.c',
  'stack/uc-draw-3d-shafts.c',
  'stack/uc-draw-example.c',
  'stack/uc-draw-overview.c',
  'stack/uc-draw-stack.c',
  'stack/uc-paint-3d-levels.c',
  'stack/uc-projection.c',
  'stack/uc-stack-drawing.c',
  'uc-cell-layout.c',
  'uc-draw-marks.c',
  'uc-draw-text.c',
  'uc-palette.c',
  'uc-scene.c',
  'uc-shade.c',
)

draw_includes = include_directories('.', 'level', 'print', 'stack')
draw_needs = [core_dep, pangocairo_dep]

draw_dep = declare_dependency(
  link_with: static_library(
    'draw',
    draw_sources,
    c_pch: gio_pch,
    include_directories: draw_includes,
    dependencies: draw_needs,
  ),
  include_directories: draw_includes,
  dependencies: draw_needs,
)
