draw_sources = files(
  'uc-draw-findings.c',
  'uc-draw-level.c',
  'uc-draw-marks.c',
  'uc-draw-plate.c',
  'uc-draw-stack.c',
  'uc-draw-terrain.c',
  'uc-draw-text.c',
  'uc-draw-thread.c',
  'uc-legend.c',
  'uc-numbering.c',
  'uc-pages.c',
  'uc-palette.c',
  'uc-picture.c',
  'uc-scene.c',
  'uc-shade.c',
  'uc-sheet.c',
  'uc-stack.c',
)

draw_dep = declare_dependency(
  link_with: static_library('draw', draw_sources, dependencies: [core_dep, pangocairo_dep]),
  include_directories: '.',
  dependencies: [core_dep, pangocairo_dep],
)
