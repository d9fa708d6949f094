draw_sources = files(
  'level/uc-draw-findings.c',
  'level/uc-draw-level.c',
  'level/uc-draw-terrain.c',
  'level/uc-numbering.c',
  'level/uc-sheet.c',
  'print/uc-legend.c',
  'print/uc-pages.c',
  'print/uc-picture.c',
  'stack/uc-draw-plate.c',
  'stack/uc-draw-stack.c',
  'stack/uc-draw-thread.c',
  'stack/uc-stack.c',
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
    include_directories: draw_includes,
    dependencies: draw_needs,
  ),
  include_directories: draw_includes,
  dependencies: draw_needs,
)
