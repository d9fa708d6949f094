model_sources = files(
  'document/uc-desk.c',
  'document/uc-document.c',
  'document/uc-errand.c',
  'document/uc-history.c',
  'document/uc-keeper.c',
  'document/uc-router.c',
  'document/uc-sync-state.c',
  'editor/uc-analyst.c',
  'editor/uc-editor-levels.c',
  'editor/uc-editor-selection.c',
  'editor/uc-editor.c',
  'editor/uc-float.c',
  'editor/uc-player.c',
  'editor/uc-stroke.c',
  'jobs/uc-add-job.c',
  'jobs/uc-archive-job.c',
  'jobs/uc-export-job.c',
  'jobs/uc-generate-job.c',
  'jobs/uc-import-job.c',
  'jobs/uc-inquiry.c',
  'jobs/uc-job.c',
  'jobs/uc-organize-job.c',
  'jobs/uc-store.c',
  'list/uc-item.c',
  'list/uc-listing.c',
  'list/uc-preview.c',
)

model_includes = include_directories('document', 'editor', 'jobs', 'list')
model_needs = [db_dep]

model_dep = declare_dependency(
  link_with: static_library(
    'model',
    model_sources,
    include_directories: model_includes,
    dependencies: model_needs,
  ),
  include_directories: model_includes,
  dependencies: model_needs,
)
