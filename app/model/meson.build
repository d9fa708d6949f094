model_sources = files(
  'uc-add-job.c',
  'uc-desk.c',
  'uc-document.c',
  'uc-editor-levels.c',
  'uc-editor-selection.c',
  'uc-editor.c',
  'uc-errand.c',
  'uc-export-job.c',
  'uc-float.c',
  'uc-history.c',
  'uc-import-job.c',
  'uc-item.c',
  'uc-job.c',
  'uc-keeper.c',
  'uc-listing.c',
  'uc-organize-job.c',
  'uc-preview.c',
  'uc-router.c',
  'uc-store.c',
  'uc-stroke.c',
)

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: db_dep),
  include_directories: '.',
  dependencies: db_dep,
)
