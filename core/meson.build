core_sources = files(
  'uc-bits.c',
  'uc-content.c',
  'uc-dungeon.c',
  'uc-error.c',
  'uc-exporter.c',
  'uc-geometry.c',
  'uc-locale.c',
  'uc-output.c',
  'uc-packing.c',
  'uc-paint.c',
  'uc-patch.c',
  'uc-reader.c',
  'uc-reshape.c',
  'uc-route.c',
  'uc-rows.c',
  'uc-scanner.c',
  'uc-solution.c',
  'uc-solver.c',
  'uc-text.c',
  'uc-validator.c',
  'uc-writer.c',
)

core_dep = declare_dependency(
  link_with: static_library('core', core_sources, dependencies: [gio_dep, math_dep]),
  include_directories: '.',
  dependencies: [gio_dep, math_dep],
)
