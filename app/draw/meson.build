draw_sources = files(
  'uc-draw-level.c',
  'uc-draw-marks.c',
  'uc-draw-terrain.c',
  'uc-palette.c',
  'uc-sheet.c',
)

draw_dep = declare_dependency(
  link_with: static_library('draw', draw_sources, dependencies: [core_dep, pangocairo_dep]),
  include_directories: '.',
  dependencies: [core_dep, pangocairo_dep],
)
